// The Explore panel: What Does It Do?, neighbour counts, ages, the colours, and jumping to a generation.

/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { Engine } from "../engine/engine.js";
import { DARK, find, messageOf } from "../player/dom.js";
import { field, onSubmit } from "./panels.js";

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpExplorePanel(stage, desk) {
  const counts = find(document, "#counts", HTMLInputElement);
  const ages = find(document, "#ages", HTMLInputElement);
  counts.onchange = () => stage.send("showCounts", counts.checked);
  ages.onchange = () => stage.send("showAges", ages.checked);
  stage.addEventListener("crash", () => (counts.checked = ages.checked = false));
  onSubmit("#jump-form", (form) => {
    stage.tell("");
    stage.send("goTo", field(form, "generation").value);
  });
  desk.addEventListener("change", () => {
    const comments = desk.description?.comments ?? [];
    find(document, "#about", HTMLElement).hidden = comments.length === 0;
    find(document, "#comments", HTMLElement).textContent = comments.join("\n");
  });
  setUpTheme(stage);
  setUpQuestion(stage, desk);
}

/** @param {Stage} stage */
function setUpTheme(stage) {
  const box = find(document, "#dark", HTMLInputElement);
  /** @param {boolean} dark */
  function apply(dark) {
    box.checked = dark;
    document.body.classList.toggle("dark", dark);
    stage.setDark(dark);
  }
  box.onchange = () => apply(box.checked);
  DARK.onchange = () => apply(DARK.matches);
  apply(DARK.matches);
}

/**
 * The search has a worker of its own, so that the game plays on, and so that it can be cancelled at any moment.
 *
 * @type {(stage: Stage, desk: Desk) => void}
 */
function setUpQuestion(stage, desk) {
  const button = find(document, "#identify", HTMLElement);
  const answer = find(document, "#answer", HTMLElement);
  const question = button.textContent;
  /** @type {Engine | undefined} */
  let searcher;

  /** @param {string} text */
  function finish(text) {
    searcher?.stop();
    searcher = undefined;
    button.textContent = question;
    answer.textContent = text;
  }

  async function ask() {
    const engine = new Engine();
    searcher = engine;
    button.textContent = "Cancel";
    answer.textContent = "Looking ahead…";
    const report = await stage
      .call("drawing")
      .then(({ text }) => engine.call("identify", text))
      .catch(messageOf);
    if (searcher === engine) {
      finish(report);
    }
  }

  button.onclick = () => (searcher ? finish("") : ask());
  // An answer holds while the game plays, but not after an edit.
  desk.addEventListener("change", () => finish(""));
}
