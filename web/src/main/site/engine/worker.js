// Runs the Java in a worker. It obeys the page's calls, and between them gives the game its turns.

/** @import { FromWorker, ToWorker } from "./api.js" */
/** @import { JavaExports } from "./teavm.js" */
import { hostFunctions } from "./host.js";

/** On the way to a distant generation, the milliseconds between two pictures. */
const PICTURE_GAP_WHILE_TRAVELLING = 300;

/**
 * @param {FromWorker} message
 * @param {Transferable[]} transfer
 */
function send(message, transfer = []) {
  self.postMessage(message, { transfer });
}

/** @param {unknown} error */
function reportCrash(error) {
  console.error(error instanceof Error ? error.stack : error);
  send({ kind: "crash", message: String(error) });
}

class Game {
  #java;
  #session;
  #painter;
  /** Every object that has some of the methods that the page can call. */
  #parts;
  #pictureWanted = true;
  #isTravelling = false;
  #lastPictureTime = 0;
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #timer;
  /** A message to oneself lets the page's calls in as a timer would, but without a timer's least delay of 4 ms. */
  #soon = new MessageChannel();
  #turnIsQueued = false;

  /** @param {JavaExports} java */
  constructor(java) {
    this.#java = java;
    this.#session = new java.Session();
    this.#painter = new java.Painter(this.#session);
    const others = [java.Pencil, java.Workshop, java.Texts].map((Part) => new Part(this.#session));
    const parts = [this.#session, this.#painter, ...others, java];
    this.#parts = /** @type {Record<string, (...values: unknown[]) => unknown>[]} */ (parts);
    this.#soon.port1.onmessage = () => {
      this.#turnIsQueued = false;
      this.#takeTurn();
    };
  }

  /** @param {ToWorker} message */
  obey(message) {
    if (message.kind === "wantPicture") {
      this.#pictureWanted = true;
      this.#sendPicture();
    } else if (message.kind === "call") {
      const { id, name, values } = message;
      try {
        send({ kind: "answer", id, value: this.#parts.find((part) => name in part)?.[name](...values) });
      } catch (error) {
        // After a trap or a stack overflow, Java's objects may be half changed.
        if (error instanceof WebAssembly.RuntimeError || error instanceof RangeError || !(error instanceof Error)) {
          throw error;
        }
        send({ kind: "refusal", id, message: this.#java.sentence(error.message) });
      }
      this.#schedule(0);
    }
  }

  #takeTurn() {
    const status = this.#session.takeTurn();
    if (status) {
      send({ kind: "status", status });
      this.#isTravelling = status.travelling;
      this.#sendPicture();
      this.#schedule(status.wait);
    }
  }

  /** A picture is painted only once the page has shown the last one, so a slow screen does not slow the game. */
  #sendPicture() {
    const isDue = !this.#isTravelling || performance.now() - this.#lastPictureTime > PICTURE_GAP_WHILE_TRAVELLING;
    const picture = this.#pictureWanted && isDue ? this.#painter.paint() : null;
    if (picture) {
      this.#lastPictureTime = performance.now();
      this.#pictureWanted = false;
      send({ kind: "picture", picture }, [picture.pixels]);
    }
  }

  /** @param {number} wait the milliseconds until the next turn, or -1 for no turn */
  #schedule(wait) {
    clearTimeout(this.#timer);
    if (wait > 0) {
      this.#timer = setTimeout(() => this.#takeTurn(), wait);
    } else if (wait === 0 && !this.#turnIsQueued) {
      this.#turnIsQueued = true;
      this.#soon.port2.postMessage(null);
    }
  }
}

self.onerror = (_message, _source, _line, _column, error) => {
  reportCrash(error);
  return true;
};

/** @type {Promise<Game>} */
let game;

self.onmessage = (/** @type {MessageEvent<ToWorker>} */ { data: message }) => {
  if (message.kind === "start") {
    const loading = TeaVM.wasmGC.load(message.wasm, {
      installImports: (imports) => (imports.lifeform = hostFunctions(imports.env.memory, message.megabytes)),
    });
    game = loading.then(({ exports }) => new Game(exports));
  } else {
    game.then((loaded) => loaded.obey(message)).catch(reportCrash);
  }
};
