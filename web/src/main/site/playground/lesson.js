// The lines above the board that teach the rules.

/** @import { Desk } from "./desk.js" */
import { create, find } from "../player/dom.js";

/**
 * Returns the picture of a cell and its neighbours, with an arrow to what the cell becomes.
 *
 * @param {string} example nine cells, a space, and the result, with "o" for a live cell
 */
function examplePicture(example) {
  /** @type {(cell: string, x: number, y: number, isMiddle: boolean) => string} */
  const square = (cell, x, y, isMiddle) =>
    `<rect x="${x}" y="${y}" width="10" height="10" rx="2" class="${cell === "o" ? "alive" : ""} ${isMiddle ? "middle" : ""}"/>`;
  const block = [...example.slice(0, 9)].map((cell, i) => square(cell, 12 * (i % 3), 12 * Math.floor(i / 3), i === 4));
  const arrow = '<path d="M39 17h9M45 14l3 3-3 3"/>';
  const result = square(example[10], 53, 12, true);
  return `<svg class="example" viewBox="0 0 64 34" aria-hidden="true">${block.join("")}${arrow}${result}</svg>`;
}

/** @param {Desk} desk */
export function setUpLesson(desk) {
  const conway = find(document, "#conway-lesson", HTMLElement);
  const other = find(document, "#other-lesson", HTMLElement);
  for (const line of conway.children) {
    line.insertAdjacentHTML("afterbegin", examplePicture(line.getAttribute("data-example") ?? ""));
  }
  desk.addEventListener("change", () => {
    if (desk.description) {
      const { isConway, rule, words } = desk.description;
      conway.hidden = !isConway;
      other.hidden = isConway;
      const line = create("span", {}, create("b", { textContent: rule }), new Text(`. ${words.join(" ")}`));
      other.replaceChildren(create("li", {}, line));
    }
  });
}
