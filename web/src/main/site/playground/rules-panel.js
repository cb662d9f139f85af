// The Rules panel: the cell type or rule, the board, and the state to draw with.

/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { create, find } from "../player/dom.js";
import { field, onSubmit } from "./panels.js";

/**
 * Replaces a row of buttons, and leaves the keyboard's focus at the same place in the row.
 *
 * @param {HTMLElement} row
 * @param {HTMLElement[]} buttons
 */
function replaceButtons(row, buttons) {
  const focused = [...row.children].findIndex((button) => button === document.activeElement);
  row.replaceChildren(...buttons);
  buttons[focused]?.focus();
}

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpRulesPanel(stage, desk) {
  /** @param {() => Promise<unknown>} job */
  function change(job) {
    stage.tell("");
    void desk.attempt(job);
  }

  const ruleForm = onSubmit("#rule-form", (form) => change(() => stage.call("setRule", field(form, "rule").value)));
  const boardForm = onSubmit("#board-form", (form) =>
    change(() => stage.call("setBoard", field(form, "size").value, field(form, "edges").value)),
  );

  desk.addEventListener("change", () => {
    if (!desk.description) {
      return;
    }
    const { rule, notation, words, types, states, size, edges } = desk.description;
    const typeButtons = types.map((name) =>
      create("button", {
        textContent: name,
        ariaPressed: String(name === rule),
        onclick: () => change(() => stage.call("setRule", name)),
      }),
    );
    const stateButtons = states.map(({ name, state, colour, chosen }) => {
      const swatch = create("i", { className: "swatch" });
      swatch.style.background = `#${colour.toString(16).padStart(6, "0")}`;
      const onclick = () => change(() => stage.call("chooseState", state).then(() => desk.refresh()));
      return create("button", { ariaPressed: String(chosen), onclick }, swatch, new Text(name));
    });
    replaceButtons(find(document, "#types", HTMLElement), typeButtons);
    replaceButtons(find(document, "#states", HTMLElement), stateButtons);
    find(document, "#rule-words", HTMLElement).textContent = words.join(" ");
    // What the user is typing stays as it is.
    if (!ruleForm.contains(document.activeElement)) {
      field(ruleForm, "rule").value = notation;
    }
    if (!boardForm.contains(document.activeElement)) {
      field(boardForm, "size").value = size;
      field(boardForm, "edges").value = edges;
    }
  });
}
