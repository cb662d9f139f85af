// Opens and closes the panel beside the board, and has what the panels share.

import { find } from "../player/dom.js";

/** On a screen this narrow, the panel takes its room from the board's height. */
const NARROW = matchMedia("(width < 720px)");

/**
 * Shows one panel, or none. A panel gets a "show" event when it appears.
 *
 * @param {string | null} id
 */
function showPanel(id) {
  const aside = find(document, "aside", HTMLElement);
  aside.hidden = id === null;
  for (const button of document.querySelectorAll("nav button")) {
    const panel = find(document, `#${button.getAttribute("aria-controls")}`, HTMLElement);
    if (id === null && !panel.hidden && button instanceof HTMLElement) {
      button.focus();
    }
    panel.hidden = panel.id !== id;
    button.ariaExpanded = String(!panel.hidden);
    if (!panel.hidden) {
      aside.scrollTop = 0;
      find(panel, "h2", HTMLElement).focus();
      panel.dispatchEvent(new Event("show"));
    }
  }
}

/** On a phone, closes the panel, so that a pattern which is about to be opened gets the whole screen. */
export function makeRoomForBoard() {
  if (NARROW.matches) {
    showPanel(null);
  }
}

export function setUpPanels() {
  for (const button of document.querySelectorAll("nav button")) {
    button.addEventListener("click", () =>
      showPanel(button.ariaExpanded === "true" ? null : button.getAttribute("aria-controls")),
    );
  }
  find(document, "#close-panel", HTMLElement).onclick = () => showPanel(null);
  find(document, "aside", HTMLElement).onkeydown = (event) => {
    if (event.key === "Escape") {
      showPanel(null);
    }
  };
}

/**
 * Returns one of a form's fields.
 *
 * @param {HTMLFormElement} form
 * @param {string} name
 */
export function field(form, name) {
  return /** @type {HTMLInputElement} */ (find(form, `[name=${name}]`, HTMLElement));
}

/**
 * Runs an action, in place of loading another page, whenever a form is submitted.
 *
 * @param {string} selector
 * @param {(form: HTMLFormElement, event: SubmitEvent) => unknown} action
 */
export function onSubmit(selector, action) {
  const form = find(document, selector, HTMLFormElement);
  form.onsubmit = (event) => {
    event.preventDefault();
    action(form, event);
  };
  return form;
}

/**
 * Hands the user a file.
 *
 * @param {string} name
 * @param {string} text
 */
export function download(name, text) {
  const href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
