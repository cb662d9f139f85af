import { STAGE_STYLES } from "../engine/embedded.js";
import { create, DARK, messageOf, PARSED, REDUCED_MOTION } from "./dom.js";
import { Stage } from "./stage.js";

/**
 * Takes away the indentation that all lines share, and the blank lines around them, which belong to the page's source.
 *
 * @param {string} text
 */
function withoutIndent(text) {
  const lines = text
    .replace(/^[ \t]*\n/, "")
    .replace(/\n[ \t]*$/, "\n")
    .split("\n");
  const indent = lines.reduce((least, line) => (line.trim() ? Math.min(least, line.search(/\S/)) : least), Infinity);
  // Text that starts on the line of the tag is not indented by the page, whatever its own first characters are.
  return /^[ \t]*\n/.test(text) ? lines.map((line) => line.slice(indent)).join("\n") : text;
}

/** The <life-player> element, which plays the pattern that is its text. docs/web.md describes it. */
export class LifePlayer extends HTMLElement {
  static observedAttributes = ["paused", "theme"];

  #frame = create("div");
  /** @type {Stage | undefined} */
  #stage;
  /** @type {Promise<Stage> | undefined} */
  #opening;
  /** The calls of advance that have not ended yet, which take turns. */
  #advancing = Promise.resolve();
  #inView = true;
  #watcher = new IntersectionObserver((entries) => this.#noteView(entries.at(-1)?.isIntersecting ?? false), {
    rootMargin: "100px",
  });
  #followTheme = () => {
    const theme = this.getAttribute("theme");
    this.#stage?.setDark(theme ? theme === "dark" : DARK.matches);
  };
  #holdIfUnseen = () => this.#stage?.send("hold", !this.#inView || document.hidden);

  constructor() {
    super();
    this.attachShadow({ mode: "open" }).append(create("style", { textContent: STAGE_STYLES }), this.#frame);
  }

  connectedCallback() {
    this.#watcher.observe(this);
    DARK.addEventListener("change", this.#followTheme);
    document.addEventListener("visibilitychange", this.#holdIfUnseen);
  }

  disconnectedCallback() {
    // An element that is only being moved is back in the page by the time that this runs.
    queueMicrotask(() => {
      if (!this.isConnected) {
        this.#watcher.disconnect();
        DARK.removeEventListener("change", this.#followTheme);
        document.removeEventListener("visibilitychange", this.#holdIfUnseen);
        this.#stage?.stop();
        this.#stage = this.#opening = undefined;
      }
    });
  }

  /** @type {(name: string, before: string | null, now: string | null) => void} */
  attributeChangedCallback(name, _before, now) {
    if (name === "theme") {
      this.#followTheme();
    } else {
      this.#opening?.then((stage) => stage.send(now === null ? "play" : "pause")).catch(() => {});
    }
  }

  /** Settles when the pattern has been read, or is rejected with the reason why it could not be. */
  get ready() {
    return this.#opened().then(() => {});
  }

  get generation() {
    return BigInt(this.#stage?.status?.generation ?? 0);
  }

  get population() {
    return BigInt(this.#stage?.status?.population ?? 0);
  }

  /**
   * Pauses, and goes on by some generations. The promise is rejected if the game stops before it gets there.
   *
   * @param {bigint} generations
   */
  advance(generations) {
    const done = this.#advancing.then(async () => {
      const stage = await this.#opened();
      const target = BigInt(await stage.call("advance", BigInt(generations).toString()));
      let status;
      do {
        status = await stage.nextStatus();
      } while (status.travelling);
      if (this.generation !== target) {
        throw new Error(status.notices.join(" ") || `It was stopped at generation ${status.generationText}.`);
      }
    });
    this.#advancing = done.catch(() => {});
    return done;
  }

  async play() {
    await this.#order("play");
  }

  async pause() {
    await this.#order("pause");
  }

  /** Returns the present generation as the text of a file, in a format that `life convert` knows. */
  async text(format = "rle") {
    return (await (await this.#opened()).call("text", format, false)).text;
  }

  /**
   * Shows another pattern.
   *
   * @param {string} text
   */
  async open(text) {
    this.textContent = text;
    this.#opening = undefined;
    await this.#opened();
  }

  /** @param {"play" | "pause"} order */
  async #order(order) {
    const stage = await this.#opened();
    await stage.call(order);
    await stage.nextStatus();
  }

  /** A player starts its worker only when it comes into view or a script asks for it, so a page can hold many. */
  #opened() {
    this.#opening ??= this.#readPattern();
    return this.#opening;
  }

  async #readPattern() {
    await PARSED;
    const stage = (this.#stage ??= new Stage(this.#frame, Number(this.getAttribute("memory")) || undefined));
    this.#followTheme();
    try {
      stage.send("showAges", this.getAttribute("colour") === "age");
      const { autostart } = await stage.open(withoutIndent(this.textContent), {
        rule: this.getAttribute("rule") ?? "",
        script: this.getAttribute("script") ?? "",
      });
      this.#holdIfUnseen();
      if (autostart !== false && !this.hasAttribute("paused") && !REDUCED_MOTION.matches) {
        stage.send("play");
      }
      return stage;
    } catch (error) {
      stage.complain(messageOf(error));
      throw error;
    }
  }

  /** @param {boolean} inView */
  #noteView(inView) {
    this.#inView = inView;
    if (inView) {
      // A pattern that cannot be read shows the reason in the player.
      this.#opened().catch(() => {});
    }
    this.#holdIfUnseen();
  }
}

if (!customElements.get("life-player")) {
  customElements.define("life-player", LifePlayer);
}
