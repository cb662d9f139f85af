/** @import { Api, FromWorker, Picture, Status, ToWorker } from "./api.js" */
import { WASM, WORKER } from "./embedded.js";
import { unpackBase64 } from "./packing.js";

/** A quarter of the device's memory, if the browser tells it, and at most a gigabyte. */
const USUAL_MEGABYTES = Math.min(1024, 256 * ("deviceMemory" in navigator ? Number(navigator.deviceMemory) : 4));

const TOO_OLD = "This browser is too old to run Lifeform. Update it, or try another.";

/** @type {{ script: string, wasm: Promise<ArrayBuffer> } | undefined} */
let unpacked;

/** A worker that runs Lifeform's Java, and one game in it. */
export class Engine {
  /** @type {(status: Status) => void} */
  onStatus = () => {};
  /** @type {(picture: Picture) => void} */
  onPicture = () => {};
  /** @type {(message: string) => void} */
  onCrash = () => {};

  #worker;
  #started;
  #nextId = 0;
  /** @type {Map<number, PromiseWithResolvers<unknown>>} */
  #waiting = new Map();
  /** @type {Error | undefined} */
  #ended;

  constructor(megabytes = USUAL_MEGABYTES) {
    unpacked ??= {
      script: URL.createObjectURL(new Blob([WORKER], { type: "text/javascript" })),
      wasm: unpackBase64(WASM),
    };
    this.#worker = new Worker(unpacked.script);
    this.#worker.onmessage = (/** @type {MessageEvent<FromWorker>} */ event) => this.#receive(event.data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#crash(event.message || "the page does not allow it to start a worker");
    };
    this.#started = unpacked.wasm.then((wasm) => this.#worker.postMessage({ kind: "start", wasm, megabytes }));
  }

  /**
   * Calls a Java method. If it refuses, the promise is rejected with a sentence for the user.
   *
   * @template {keyof Api} Name
   * @param {Name} name
   * @param {Parameters<Api[Name]>} values
   * @returns {Promise<ReturnType<Api[Name]>>}
   */
  call(name, ...values) {
    if (this.#ended) {
      return Promise.reject(this.#ended);
    }
    const id = this.#nextId++;
    const answer = Promise.withResolvers();
    this.#waiting.set(id, answer);
    this.#post({ kind: "call", id, name, values });
    return /** @type {Promise<ReturnType<Api[Name]>>} */ (answer.promise);
  }

  /** Says that the last picture has been shown, so that another may come. */
  wantPicture() {
    this.#post({ kind: "wantPicture" });
  }

  /** Ends the worker, whatever it is doing. */
  stop(reason = "It was stopped.") {
    const ended = new Error(reason);
    this.#ended = ended;
    this.#worker.terminate();
    this.#worker.onmessage = null;
    this.#waiting.forEach((answer) => answer.reject(ended));
    this.#waiting.clear();
  }

  /** @param {ToWorker} message */
  #post(message) {
    void this.#started.then(() => this.#worker.postMessage(message));
  }

  /** @param {FromWorker} message */
  #receive(message) {
    if (message.kind === "status") {
      this.onStatus(message.status);
    } else if (message.kind === "picture") {
      this.onPicture(message.picture);
    } else if (message.kind === "crash") {
      this.#crash(message.message);
    } else {
      const answer = this.#waiting.get(message.id);
      this.#waiting.delete(message.id);
      if (message.kind === "answer") {
        answer?.resolve(message.value);
      } else {
        answer?.reject(new Error(message.message));
      }
    }
  }

  /** @param {string} cause */
  #crash(cause) {
    const message = cause.includes("CompileError") ? TOO_OLD : `Lifeform had to stop: ${cause}.`;
    this.stop(message);
    this.onCrash(message);
  }
}
