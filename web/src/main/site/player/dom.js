// Small helpers for building pages. Users' text only ever goes in through textContent.

/** @import { Bitmap } from "../engine/api.js" */

export const DARK = matchMedia("(prefers-color-scheme: dark)");
export const REDUCED_MOTION = matchMedia("(prefers-reduced-motion: reduce)");

/** The outline of each icon, in a square of 24 by 24. */
const ICONS = {
  play: "M8 5v14l11-7z",
  pause: "M7 5h3v14H7zM14 5h3v14h-3z",
  step: "M7 6v12l8-6zM18 6v12",
  back: "M17 6v12l-8-6zM6 6v12",
  reset: "M4 4v5h5M4.6 9A8 8 0 1 1 4.3 14",
  plus: "M12 5v14M5 12h14",
  minus: "M5 12h14",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  draw: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  move: "M12 3v18M3 12h18M9 6l3-3 3 3M9 18l3 3 3-3M6 9l-3 3 3 3M18 9l3 3-3 3",
  why: "M12 3a9 9 0 1 0 .01 0M9.4 9.4A2.7 2.7 0 1 1 12 12.5v1M12 16.8v.2",
  undo: "M8 5L4 9l4 4M4 9h10a5 5 0 0 1 0 10h-3",
  redo: "M16 5l4 4-4 4M20 9H10a5 5 0 0 0 0 10h3",
  patterns: "M4 4h6v6H4zM14 4h6v6h-6zM4 14h6v6H4zM14 14h6v6h-6z",
  rules: "M4 7h8M16 7h4M4 17h4M12 17h8M14 5a2 2 0 1 0 .01 0M10 15a2 2 0 1 0 .01 0",
  explore: "M11 4a7 7 0 1 0 .01 0M16 16l5 5",
  share: "M12 15V4M8 8l4-4 4 4M5 13v7h14v-7",
  close: "M6 6l12 12M18 6L6 18",
};

/**
 * Finds an element that is known to be there.
 *
 * @template {Element} Type
 * @param {ParentNode} root
 * @param {string} selector
 * @param {new () => Type} type
 */
export function find(root, selector, type) {
  const found = root.querySelector(selector);
  if (!(found instanceof type)) {
    throw new Error(`The page has no ${selector}.`);
  }
  return found;
}

/**
 * @template {keyof HTMLElementTagNameMap} Tag
 * @param {Tag} tag
 * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
 * @param {Node[]} children
 * @returns {HTMLElementTagNameMap[Tag]}
 */
export function create(tag, properties = {}, ...children) {
  const element = document.createElement(tag);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * Puts an icon at the start of each element that names one in its data-icon attribute.
 *
 * @param {ParentNode} root
 */
export function drawIcons(root) {
  for (const element of root.querySelectorAll("[data-icon]:not(:has(> svg))")) {
    const outline = ICONS[/** @type {keyof ICONS} */ (element.getAttribute("data-icon"))];
    element.insertAdjacentHTML(
      "afterbegin",
      `<svg class="icon" viewBox="0 0 24 24" aria-hidden="true"><path d="${outline}"/></svg>`,
    );
  }
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {Bitmap} bitmap
 */
export function drawBitmap(canvas, { width, height, pixels }) {
  if (canvas.width !== width || canvas.height !== height) {
    Object.assign(canvas, { width, height });
  }
  canvas.getContext("2d")?.putImageData(new ImageData(new Uint8ClampedArray(pixels), width, height), 0, 0);
}

/**
 * Sets an element's text, but leaves it alone if that is unchanged, so that a screen reader does not read it again.
 *
 * @param {Element} element
 * @param {string} text
 */
export function setText(element, text) {
  if (element.textContent !== text) {
    element.textContent = text;
  }
}

/** @param {unknown} error */
export function messageOf(error) {
  return error instanceof Error ? error.message : String(error);
}

/**
 * Puts text on the clipboard, and tells whether the browser allowed that.
 *
 * @param {string} text
 */
export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return true;
  } catch {
    return false;
  }
}

/** Settles once the whole document has been read. Until then, an element's text may be incomplete. */
export const PARSED = new Promise((resolve) => {
  if (document.readyState === "loading") {
    document.addEventListener("DOMContentLoaded", resolve);
  } else {
    resolve(undefined);
  }
});
