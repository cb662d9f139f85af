/** @import { Api, Picture, Status } from "../engine/api.js" */
/** @import { Tool } from "./gestures.js" */
import { Engine } from "../engine/engine.js";
import { CONTROLS, Controls } from "./controls.js";
import { drawBitmap, drawIcons, find, messageOf } from "./dom.js";
import { Gestures } from "./gestures.js";
import { drawMarks } from "./marks.js";

const STAGE = `
  <div class="board">
    <div class="surface" tabindex="0" role="application" aria-label="The cells. Space plays or pauses, and N steps.">
      <canvas class="cells"></canvas><canvas class="marks" hidden></canvas>
    </div>
    <div class="zoom floating" part="zoom">
      <button class="zoom-out" data-icon="minus" aria-label="Zoom out" title="Zoom out (-)"></button>
      <button class="zoom-in" data-icon="plus" aria-label="Zoom in" title="Zoom in (+)"></button>
      <button class="fit" data-icon="fit" aria-label="Fit the pattern" title="Fit the pattern (F)"></button>
    </div>
    <p class="notice" role="status"></p>
  </div>
  ${CONTROLS}`;

/** @type {Record<string, [number, number] | undefined>} */
export const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

const PIXELS_PER_ARROW = 48;

/**
 * A game on the screen: its cells, its controls, and the engine behind them. The player and the playground each have one.
 * It fires a "status" event after each of the game's turns, and a "crash" event if the engine has had to be replaced.
 */
export class Stage extends EventTarget {
  /** @type {Status | undefined} */
  status;
  /** @type {Tool | null} */
  tool = null;
  /** Whether the stage is the whole page, so that the wheel has nothing to scroll. */
  fillsPage = false;
  isDark = false;

  #root;
  #megabytes;
  #engine;
  #controls;
  #notice;

  #size = { width: 1, height: 1 };
  /** @type {ReturnType<typeof setTimeout> | undefined} */
  #noticeTimer;

  /**
   * @param {HTMLElement} root
   * @param {number} [megabytes]
   */
  constructor(root, megabytes) {
    super();
    root.innerHTML = STAGE;
    root.classList.add("stage");
    drawIcons(root);
    this.#root = root;
    this.#megabytes = megabytes;
    this.#engine = this.#startEngine();
    this.#controls = new Controls(root, this);
    this.#notice = find(root, ".notice", HTMLElement);
    this.#notice.onclick = () => this.tell("");
    this.surface = find(root, ".surface", HTMLElement);
    this.surface.addEventListener("keydown", (event) => this.obeyKey(event));
    find(root, ".zoom-out", HTMLElement).onclick = () => this.#zoom(-1);
    find(root, ".zoom-in", HTMLElement).onclick = () => this.#zoom(1);
    find(root, ".fit", HTMLElement).onclick = () => this.send("fit");
    new Gestures(this.surface, {
      locate: (event) => this.#locate(event),
      pan: (dx, dy) => this.send("pan", dx, dy),
      zoom: (steps, { x, y }) => this.send("zoom", steps, x, y),
      tool: () => this.tool,
      takesWheel: () => this.fillsPage || this.surface.matches(":focus"),
    });
    new ResizeObserver(() => this.#resize()).observe(this.surface);
  }

  #startEngine() {
    const engine = new Engine(this.#megabytes);
    engine.onStatus = (status) => this.#showStatus(status);
    engine.onPicture = (picture) => {
      this.#showPicture(picture);
      requestAnimationFrame(() => engine.wantPicture());
    };
    engine.onCrash = (message) => {
      this.complain(message);
      this.dispatchEvent(new Event("crash"));
    };
    return engine;
  }

  /** Replaces the engine with a new one, which has no pattern yet. */
  restart() {
    this.#engine.stop();
    this.#engine = this.#startEngine();
    this.setDark(this.isDark);
  }

  stop() {
    this.#engine.stop();
    this.complain("The player was taken out of the page.");
    this.dispatchEvent(new Event("crash"));
  }

  /** @type {Engine["call"]} */
  call(name, ...values) {
    return this.#engine.call(name, ...values);
  }

  /**
   * Calls a Java method without waiting for it. A refusal is shown to the user.
   *
   * @template {keyof Api} Name
   * @param {Name} name
   * @param {Parameters<Api[Name]>} values
   */
  send(name, ...values) {
    this.call(name, ...values).catch((error) => this.complain(messageOf(error)));
  }

  /**
   * Shows a pattern, paused. If it cannot be read, the one before it stays.
   *
   * @param {string} text
   * @param {{ name?: string, rule?: string, script?: string, forDrawing?: boolean }} options
   */
  async open(text, { name = "the pattern", rule = "", script = "", forDrawing = false } = {}) {
    this.#resize();
    const opened = await this.call("open", text, name, rule, script, forDrawing);
    this.tell("");
    await this.nextStatus();
    return opened;
  }

  /** @returns {Promise<Status>} */
  nextStatus() {
    const waiting = new AbortController();
    /** @type {Promise<Status>} */
    const next = new Promise((resolve, reject) => {
      this.addEventListener("status", () => this.status && resolve(this.status), { signal: waiting.signal });
      this.addEventListener("crash", () => reject(new Error(this.#notice.textContent)), { signal: waiting.signal });
    });
    return next.finally(() => waiting.abort());
  }

  /** @param {boolean} dark */
  setDark(dark) {
    this.isDark = dark;
    this.#root.classList.toggle("dark", dark);
    this.send("setDark", dark);
  }

  playOrPause() {
    this.send(this.status?.playing || this.status?.travelling ? "pause" : "play");
  }

  /**
   * Shows a message for as long as it takes to read.
   *
   * @param {string} message
   */
  tell(message) {
    this.complain(message);
    this.#notice.classList.remove("error");
    this.#noticeTimer = setTimeout(() => (this.#notice.textContent = ""), 3000 + 60 * message.length);
  }

  /**
   * Shows a message until it is clicked or replaced.
   *
   * @param {string} message
   */
  complain(message) {
    clearTimeout(this.#noticeTimer);
    this.#notice.classList.add("error");
    this.#notice.textContent = message;
  }

  /** @param {KeyboardEvent} event */
  obeyKey(event) {
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) {
      return;
    }
    const arrow = ARROWS[event.key];
    const speed = this.status?.speed ?? 0;
    /** @type {Record<string, (() => void) | undefined>} */
    const actions = {
      " ": () => this.playOrPause(),
      n: () => this.send("step", 1),
      b: () => this.send("step", -1),
      r: () => this.send("reset"),
      f: () => this.send("fit"),
      "+": () => this.#zoom(1),
      "=": () => this.#zoom(1),
      "-": () => this.#zoom(-1),
      "]": () => this.send("setSpeed", speed + 1),
      "[": () => this.send("setSpeed", speed - 1),
      escape: () => this.tell(""),
    };
    const action = arrow
      ? () => this.send("pan", arrow[0] * PIXELS_PER_ARROW, arrow[1] * PIXELS_PER_ARROW)
      : actions[event.key.toLowerCase()];
    if (action) {
      event.preventDefault();
      action();
    }
  }

  /** @param {number} steps */
  #zoom(steps) {
    this.send("zoom", steps, this.#size.width >> 1, this.#size.height >> 1);
  }

  /** A pixel of the picture is a whole number of the screen's own, so that all cells are equally wide. */
  #screenPixels() {
    return Math.max(1, Math.round(devicePixelRatio));
  }

  #cssPixels() {
    return this.#screenPixels() / devicePixelRatio;
  }

  #resize() {
    const { clientWidth, clientHeight } = this.surface;
    if (clientWidth > 0 && clientHeight > 0) {
      this.#size = {
        width: Math.ceil(clientWidth / this.#cssPixels()),
        height: Math.ceil(clientHeight / this.#cssPixels()),
      };
      this.send("resize", this.#size.width, this.#size.height);
    }
  }

  /** @param {MouseEvent} event */
  #locate(event) {
    const { left, top } = this.surface.getBoundingClientRect();
    return {
      x: Math.floor((event.clientX - left) / this.#cssPixels()),
      y: Math.floor((event.clientY - top) / this.#cssPixels()),
    };
  }

  /** @param {Status} status */
  #showStatus(status) {
    this.status = status;
    this.#controls.show(status);
    if (status.notices.length > 0) {
      this.tell(status.notices.join(" "));
    }
    this.dispatchEvent(new Event("status"));
  }

  /** @param {Picture} picture */
  #showPicture(picture) {
    this.surface.style.setProperty("--picture-width", `${picture.width * this.#cssPixels()}px`);
    drawBitmap(find(this.surface, ".cells", HTMLCanvasElement), picture);
    drawMarks(find(this.surface, ".marks", HTMLCanvasElement), picture, this.#screenPixels());
  }
}
