/** @import { Description } from "../engine/api.js" */
/** @import { Stage } from "../player/stage.js" */
/** @import { Kept } from "./storage.js" */
import { messageOf, REDUCED_MOTION } from "../player/dom.js";
import { Slot } from "./storage.js";

const NOT_KEPT =
  "This browser has no room to keep the drawing, or does not allow it. Save it under Share before you close the page.";

/**
 * The pattern that is open in the playground. Each edit is kept in the browser's storage at once. It fires a "change" event
 * when another pattern has been opened or this one has been edited.
 */
export class Desk extends EventTarget {
  /** @type {Description | undefined} */
  description;
  /** Whether a finger or the mouse is in the middle of a stroke. */
  isDrawing = false;

  #stage;
  #slot = new Slot();
  /** The text of the drawing as it was last opened or edited, from which a crashed engine starts again. */
  #lastText = "";
  #knownRevision = 0;
  #isOpening = false;
  #isUnkept = false;

  /** @param {Stage} stage */
  constructor(stage) {
    super();
    this.#stage = stage;
    stage.addEventListener("status", () => this.#keepIfEdited());
    stage.addEventListener("crash", () => void this.attempt(() => this.#recover()));
    addEventListener("beforeunload", (event) => this.#isUnkept && event.preventDefault());
  }

  /**
   * Runs a job. If it fails, the user is told why, after the words in `context`.
   *
   * @param {() => Promise<unknown>} job
   */
  async attempt(job, context = "") {
    try {
      await job();
      return true;
    } catch (error) {
      this.#stage.complain(context + messageOf(error));
      return false;
    }
  }

  /**
   * Opens a pattern. If it cannot be read, the promise is rejected and the present one stays.
   *
   * @param {string} text
   * @param {{ name?: string, forDrawing?: boolean, kept?: Kept, keep?: boolean }} options `kept` is the stored drawing that the
   *   text comes from, and `keep` stores a text that the user may have nowhere else
   */
  async open(text, { name, kept, keep = false, forDrawing = kept?.isEdited ?? false } = {}) {
    if (this.#isUnkept && !confirm("Your drawing could not be kept in this browser. Leave it anyway?")) {
      return;
    }
    this.#isOpening = true;
    try {
      const { autostart } = await this.#stage.open(text, { name, forDrawing });
      this.#slot = new Slot(kept);
      this.#lastText = text;
      this.#isUnkept = false;
      this.#knownRevision = this.#stage.status?.revision ?? 0;
      if (autostart && !REDUCED_MOTION.matches) {
        this.#stage.send("play");
      }
    } finally {
      this.#isOpening = false;
    }
    if (keep) {
      // A file that is too large to keep is still safe where it came from.
      await this.#keep(false).catch(() => {});
    }
    await this.refresh();
  }

  /** Asks again for the pattern's description, and tells the panels. */
  async refresh() {
    this.description = await this.#stage.call("describe", this.#stage.isDark);
    this.dispatchEvent(new Event("change"));
  }

  #keepIfEdited() {
    const revision = this.#stage.status?.revision ?? 0;
    if (revision !== this.#knownRevision && !this.isDrawing && !this.#isOpening) {
      this.#knownRevision = revision;
      this.#keep(true).then(
        () => (this.#isUnkept = false),
        () => {
          this.#isUnkept = true;
          this.#stage.complain(NOT_KEPT);
        },
      );
      void this.attempt(() => this.refresh());
    }
  }

  /** @param {boolean} isEdited */
  async #keep(isEdited) {
    const slot = this.#slot;
    const drawing = await this.#stage.call("drawing");
    this.#lastText = drawing.text;
    slot.keep({ ...drawing, isEdited });
    // A reload must now bring back the drawing, and not the link that it was made from.
    history.replaceState(null, "", location.href.split("#")[0]);
  }

  async #recover() {
    const text = this.#lastText;
    if (text) {
      // If the drawing itself is what crashes the engine, there is no second try.
      this.#lastText = "";
      this.#stage.restart();
      await this.#stage.open(text);
      this.#lastText = text;
      this.#knownRevision = 0;
      this.#stage.complain("That was more than this browser could do. Your drawing is as you left it.");
      await this.refresh();
    }
  }
}
