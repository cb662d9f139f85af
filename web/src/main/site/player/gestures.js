/** @typedef {{ x: number, y: number }} Place a position in pixels of the picture */

/**
 * What one finger, or the main mouse button, does.
 *
 * @typedef {object} Tool
 * @property {(place: Place) => void} press
 * @property {(place: Place) => void} drag
 * @property {() => void} release
 */

/**
 * @typedef {object} Target
 * @property {(event: MouseEvent) => Place} locate
 * @property {(dx: number, dy: number) => void} pan
 * @property {(steps: number, place: Place) => void} zoom
 * @property {() => Tool | null} tool the tool in hand, or null if dragging moves the view
 * @property {() => boolean} takesWheel whether the wheel zooms, rather than scrolling the page
 */

/** Fingers zoom by one step when the distance between them changes by this factor. */
const PINCH_PER_STEP = 1.25;

const WHEEL_PER_STEP = 60;

/** A finger draws only once it has moved this many pixels, or is lifted, since it may be the first of two. */
const FINGER_SLACK = 6;

/** Turns the mouse, the wheel and fingers into panning, zooming and the use of a tool. */
export class Gestures {
  #target;
  /** @type {Map<number, Place>} */
  #pointers = new Map();
  /** @type {{ tool: Tool, from: Place, pressed: boolean } | null} */
  #use = null;
  #spreadAtLastZoom = 0;
  #wheelSoFar = 0;

  /**
   * @param {HTMLElement} surface
   * @param {Target} target
   */
  constructor(surface, target) {
    this.#target = target;
    surface.addEventListener("pointerdown", (event) => {
      surface.setPointerCapture(event.pointerId);
      this.#down(event);
    });
    surface.addEventListener("pointermove", (event) => this.#move(event));
    surface.addEventListener("pointerup", (event) => this.#up(event));
    surface.addEventListener("pointercancel", (event) => this.#up(event));
    surface.addEventListener("wheel", (event) => this.#wheel(event), { passive: false });
    surface.addEventListener("contextmenu", (event) => target.tool() && event.preventDefault());
  }

  /** @param {PointerEvent} event */
  #down(event) {
    const place = this.#target.locate(event);
    this.#pointers.set(event.pointerId, place);
    this.#spreadAtLastZoom = this.#spread();
    this.#endUse();
    const tool = this.#target.tool();
    if (tool && this.#pointers.size === 1 && event.button === 0 && !event.shiftKey) {
      this.#use = { tool, from: place, pressed: false };
      if (event.pointerType !== "touch") {
        this.#press();
      }
    }
  }

  /** @param {PointerEvent} event */
  #move(event) {
    if (!this.#pointers.has(event.pointerId)) {
      return;
    }
    const place = this.#target.locate(event);
    const before = this.#middle();
    this.#pointers.set(event.pointerId, place);
    if (this.#use) {
      if (this.#use.pressed || Math.hypot(place.x - this.#use.from.x, place.y - this.#use.from.y) > FINGER_SLACK) {
        this.#press();
        this.#use.tool.drag(place);
      }
      return;
    }
    const middle = this.#middle();
    this.#target.pan(before.x - middle.x, before.y - middle.y);
    const steps = Math.trunc(Math.log(this.#spread() / this.#spreadAtLastZoom) / Math.log(PINCH_PER_STEP));
    if (steps) {
      this.#spreadAtLastZoom = this.#spread();
      this.#target.zoom(steps, middle);
    }
  }

  /** @param {PointerEvent} event */
  #up(event) {
    this.#pointers.delete(event.pointerId);
    this.#spreadAtLastZoom = this.#spread();
    if (event.type === "pointerup") {
      this.#press();
    }
    this.#endUse();
  }

  /** @param {WheelEvent} event */
  #wheel(event) {
    // A pinch on a touchpad arrives as small turns of the wheel with Ctrl held.
    if (event.ctrlKey || this.#target.takesWheel()) {
      event.preventDefault();
      const inPixels = event.deltaMode === WheelEvent.DOM_DELTA_PIXEL;
      this.#wheelSoFar -= event.deltaY * (inPixels ? (event.ctrlKey ? 4 : 1) : WHEEL_PER_STEP);
      if (Math.abs(this.#wheelSoFar) >= WHEEL_PER_STEP) {
        this.#target.zoom(Math.sign(this.#wheelSoFar), this.#target.locate(event));
        this.#wheelSoFar = 0;
      }
    }
  }

  #press() {
    if (this.#use && !this.#use.pressed) {
      this.#use.pressed = true;
      this.#use.tool.press(this.#use.from);
    }
  }

  #endUse() {
    if (this.#use?.pressed) {
      this.#use.tool.release();
    }
    this.#use = null;
  }

  #middle() {
    const [first, second = first] = this.#pointers.values();
    return { x: (first.x + second.x) >> 1, y: (first.y + second.y) >> 1 };
  }

  /** Returns the distance between the first two fingers, or 1 if there are not two. */
  #spread() {
    const [first, second] = this.#pointers.values();
    return second ? Math.max(1, Math.hypot(first.x - second.x, first.y - second.y)) : 1;
  }
}
