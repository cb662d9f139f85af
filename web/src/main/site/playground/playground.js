// Puts the playground together, and opens its first pattern.

import { find } from "../player/dom.js";
import { Stage } from "../player/stage.js";
import { Desk } from "./desk.js";
import { setUpExplorePanel } from "./explore-panel.js";
import { setUpLesson } from "./lesson.js";
import { setUpPanels } from "./panels.js";
import { setUpPatternsPanel } from "./patterns-panel.js";
import { setUpRulesPanel } from "./rules-panel.js";
import { openLink, setUpSharePanel } from "./share-panel.js";
import { drawingToResume } from "./storage.js";
import { setUpTools } from "./tools.js";
import { setUpTypeEditor } from "./type-editor.js";

const WELCOME = `!Name: Hello
O....O.OOO.OOO
O....O.O...O..
O....O.OO..OO.
O....O.O...O..
OOOO.O.O...OOO
`;

/** @type {(stage: Stage, desk: Desk) => Promise<void>} */
async function openFirstPattern(stage, desk) {
  const kept = drawingToResume();
  const resumed = kept && (await desk.attempt(() => desk.open(kept.text, { kept })));
  if (!resumed) {
    await desk.open(WELCOME, { forDrawing: true });
    stage.tell("Draw some cells, then press Play.");
  }
  // The link comes last, so that if it is wrong, its message stands over the user's own drawing.
  await openLink(desk);
  stage.surface.dataset.ready = "";
}

function startPlayground() {
  const stage = new Stage(find(document, "#stage", HTMLElement));
  stage.fillsPage = true;
  const desk = new Desk(stage);
  setUpPanels();
  setUpLesson(desk);
  setUpTools(stage, desk);
  setUpPatternsPanel(stage, desk);
  setUpRulesPanel(stage, desk);
  setUpTypeEditor(stage, desk);
  setUpExplorePanel(stage, desk);
  setUpSharePanel(stage, desk);
  desk.addEventListener("change", () => {
    find(document, "#title", HTMLElement).textContent = desk.description?.title ?? "";
  });
  document.addEventListener("visibilitychange", () => stage.send("hold", document.hidden));
  void desk.attempt(() => openFirstPattern(stage, desk));
}

startPlayground();
