// Keeps drawings in the browser, so that they survive a reload and a closed tab.

/** @import { Drawing } from "../engine/api.js" */

/** @typedef {Drawing & { isEdited: boolean, key: string, saved: number }} Kept */

const PREFIX = "lifeform.drawing.";

/** Under this key, each tab remembers which drawing it shows. */
const SHOWN = "lifeform.shown";

/** A drawing that was edited on the way is kept beside the one that it started from, under its key and this ending. */
const LATER = ".later";

/**
 * Returns the kept drawings, the latest first.
 *
 * @returns {Kept[]}
 */
export function keptDrawings() {
  try {
    return Object.keys(localStorage)
      .filter((key) => key.startsWith(PREFIX))
      .flatMap((key) => readKept(key) ?? [])
      .sort((a, b) => b.saved - a.saved);
  } catch {
    // The browser allows no storage. The user hears of that when there is something to keep.
    return [];
  }
}

/** @param {string} key */
function readKept(key) {
  try {
    /** @type {unknown} */
    const parsed = JSON.parse(localStorage.getItem(key) ?? "");
    const kept = /** @type {Kept} */ (parsed);
    return typeof kept.text === "string" ? { ...kept, key } : undefined;
  } catch {
    return undefined;
  }
}

/** Returns the drawing that this tab showed before it was reloaded, or else the latest one. */
export function drawingToResume() {
  const all = keptDrawings();
  return all.find(({ key }) => key === sessionStorage.getItem(SHOWN)) ?? all.at(0);
}

/** @param {Kept} kept */
export function forgetDrawing(kept) {
  localStorage.removeItem(kept.key);
}

/** The place in the storage for the pattern that is open. Opening another pattern never overwrites it. */
export class Slot {
  #key;
  /** What this tab last read or wrote under each key. */
  #known = new Map(/** @type {[string, string][]} */ ([]));

  /** @param {Kept} [kept] the drawing that the pattern was opened from */
  constructor(kept) {
    this.#key = kept?.key ?? Slot.#freshKey();
    if (kept) {
      this.#known.set(kept.key, kept.text);
      sessionStorage.setItem(SHOWN, kept.key);
    }
  }

  static #freshKey() {
    return PREFIX + crypto.getRandomValues(new Uint32Array(2)).join("-");
  }

  /**
   * Throws if the browser has no room, or allows no storage.
   *
   * @param {Drawing & { isEdited: boolean }} drawing
   */
  keep(drawing) {
    const keyOf = () => this.#key + (drawing.isLater ? LATER : "");
    const stored = readKept(keyOf());
    if (stored && stored.text !== this.#known.get(keyOf())) {
      // Another tab, or an earlier visit, has put its own work there.
      this.#key = Slot.#freshKey();
    }
    localStorage.setItem(keyOf(), JSON.stringify({ ...drawing, saved: Date.now() }));
    this.#known.set(keyOf(), drawing.text);
    sessionStorage.setItem(SHOWN, keyOf());
  }
}
