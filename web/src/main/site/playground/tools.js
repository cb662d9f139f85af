// Draw, Move, Why?, undo and redo, by pointer and by keyboard.

/** @import { Tool } from "../player/gestures.js" */
/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { drawIcons, find, setText } from "../player/dom.js";
import { ARROWS } from "../player/stage.js";

/** @typedef {"draw" | "move" | "why"} ToolName */

/** @type {Record<string, ToolName | undefined>} */
const TOOL_KEYS = { d: "draw", m: "move", w: "why" };

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpTools(stage, desk) {
  stage.surface.after(find(document, "#tools", HTMLTemplateElement).content);
  drawIcons(document);
  stage.surface.ariaLabel =
    "The cells. The arrow keys pick one, Enter switches it on or off, and Space plays or pauses.";

  /** @type {Record<ToolName, Tool | null>} */
  const tools = {
    draw: {
      press({ x, y }) {
        desk.isDrawing = true;
        stage.send("startStroke", x, y);
      },
      drag: ({ x, y }) => stage.send("extendStroke", x, y),
      release() {
        desk.isDrawing = false;
        stage.send("endStroke");
      },
    },
    move: null,
    why: {
      press: ({ x, y }) => stage.send("pick", x, y),
      drag: ({ x, y }) => stage.send("pick", x, y),
      release() {},
    },
  };

  /** @param {ToolName} chosen */
  function choose(chosen) {
    stage.tool = tools[chosen];
    stage.surface.classList.toggle("pointing", chosen !== "move");
    for (const name of Object.keys(tools)) {
      find(document, `#${name}`, HTMLElement).ariaPressed = String(name === chosen);
    }
    stage.send("unpick");
  }

  for (const name of /** @type {ToolName[]} */ (Object.keys(tools))) {
    find(document, `#${name}`, HTMLElement).onclick = () => choose(name);
  }
  choose("draw");

  const undo = find(document, "#undo", HTMLElement);
  const redo = find(document, "#redo", HTMLElement);
  const explanation = find(document, "#explanation", HTMLElement);
  undo.onclick = () => stage.send("undo");
  redo.onclick = () => stage.send("redo");
  stage.addEventListener("status", () => {
    undo.ariaDisabled = String(!stage.status?.canUndo);
    redo.ariaDisabled = String(!stage.status?.canRedo);
    explanation.ariaLive = stage.status?.playing ? "off" : "polite";
    setText(
      explanation,
      stage.status?.why || (stage.tool === tools.why ? "Pick a cell to see what becomes of it." : ""),
    );
  });

  // This listener comes before the stage's own, to which an arrow means panning.
  document.addEventListener("keydown", (event) => obeyKey(event, stage, choose), { capture: true });
}

/** @type {(event: KeyboardEvent, stage: Stage, choose: (tool: ToolName) => void) => void} */
function obeyKey(event, stage, choose) {
  const target = /** @type {Element} */ (event.target);
  if (target.closest("input, textarea, select, dialog") || event.altKey) {
    return;
  }
  const key = event.key.toLowerCase();
  const arrow = ARROWS[event.key];
  const tool = TOOL_KEYS[key];
  const onBoard = target === stage.surface || target === document.body;
  if (event.ctrlKey || event.metaKey) {
    if (key !== "z" && key !== "y") {
      return;
    }
    stage.send(key === "y" || event.shiftKey ? "redo" : "undo");
  } else if (tool) {
    choose(tool);
  } else if (onBoard && arrow && !event.shiftKey && stage.tool) {
    stage.send("movePick", ...arrow);
  } else if (onBoard && key === "enter") {
    stage.send("togglePicked");
  } else {
    if (key === "escape") {
      stage.send("unpick");
    }
    // On a button, Space presses it, and in a panel the arrows scroll.
    if (onBoard || (key !== " " && !arrow)) {
      stage.obeyKey(event);
    }
    return;
  }
  event.preventDefault();
}
