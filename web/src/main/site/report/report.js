// Brings the soup report to life. CensusPage.java writes its tables, which can be read without this script.

import { Engine } from "../engine/engine.js";
import { copyText, create, DARK, drawBitmap, find, messageOf } from "../player/dom.js";
import { LifePlayer } from "../player/life-player.js";

/** How many rows of the table of objects are in the page at first, and how many more each press of More adds. */
const ROWS_AT_ONCE = 200;

const PICTURE_SIDE = 96;

const { rule = "", symmetry = "", root = "" } = document.body.dataset;
const helper = new Engine();

/**
 * Returns the RLE of a row's object. An apgcode that does not start with x spells out no cells, so a soup stands for it.
 *
 * @param {HTMLTableRowElement} row
 */
function textOfRow(row) {
  const apgcode = row.querySelector("code")?.textContent ?? "";
  return apgcode.startsWith("x") ? helper.call("underRule", rule, apgcode) : textOfSoup(soupsOf(row)[0]);
}

/** @param {string} number */
async function textOfSoup(number) {
  const given = document.querySelector("#given");
  if (!given) {
    return helper.call("soup", rule, symmetry, root, number);
  }
  const cells = given.querySelector(`[data-soup="${number}"]`)?.textContent;
  if (!cells) {
    throw new Error(`This page has no room for soup ${number}. It is in the file that was searched.`);
  }
  return helper.call("underRule", rule, cells);
}

/** @param {HTMLTableRowElement} row */
function soupsOf(row) {
  return find(row, ".soups", HTMLElement).textContent.trim().split(" ");
}

/** @type {(title: string, text: Promise<string>) => Promise<void>} */
async function playInDialog(title, text) {
  const rle = create("textarea", { readOnly: true, rows: 4, ariaLabel: "RLE" });
  const player = new LifePlayer();
  const copy = create("button", { textContent: "Copy as RLE", autofocus: true });
  const close = create("button", { textContent: "Close" });
  const dialog = create("dialog", { ariaLabel: title }, create("h2", { textContent: title }), player, rle, copy, close);
  copy.onclick = async () => {
    rle.select();
    copy.textContent = (await copyText(rle.value)) ? "Copied" : "Selected for copying";
  };
  close.onclick = () => dialog.close();
  dialog.onclose = () => dialog.remove();
  try {
    player.textContent = rle.value = await text;
  } catch (error) {
    player.replaceWith(messageOf(error));
  }
  document.body.append(dialog);
  dialog.showModal();
}

/**
 * Turns the soups' numbers in an element into buttons.
 *
 * @param {Element} list
 */
function makeSoupsPlayable(list) {
  const buttons = list.textContent
    .trim()
    .split(" ")
    .map((number) =>
      create("button", {
        textContent: number,
        ariaLabel: `Play soup ${number}`,
        onclick: () => playInDialog(`Soup ${number}`, textOfSoup(number)),
      }),
    );
  list.replaceChildren(...buttons.flatMap((button) => [button, " "]));
}

/** The report holds only as many pictures as it has room for. The others are drawn when they come into view. */
const missingPictures = new IntersectionObserver((entries) => {
  for (const { target, isIntersecting } of entries) {
    const row = target.closest("tr");
    if (isIntersecting && row && target instanceof HTMLCanvasElement) {
      missingPictures.unobserve(target);
      textOfRow(row)
        .then((text) => helper.call("thumbnail", text, PICTURE_SIDE, DARK.matches))
        .then((bitmap) => drawBitmap(target, bitmap))
        .catch((error) => target.replaceWith(messageOf(error)));
    }
  }
});

/** @param {HTMLTableRowElement} row */
function makePlayable(row) {
  if (row.querySelector("button")) {
    return row;
  }
  const title = row.querySelector("strong, code")?.textContent ?? `Soup ${soupsOf(row)[0]}`;
  const button = create("button", { className: "picture", ariaLabel: `Play ${title}` }, ...row.cells[0].childNodes);
  button.onclick = () => playInDialog(title, textOfRow(row));
  row.querySelector("code")?.addEventListener("click", () => getSelection()?.isCollapsed && button.click());
  if (!button.querySelector("svg")) {
    const canvas = create("canvas", { width: PICTURE_SIDE, height: PICTURE_SIDE });
    button.prepend(canvas);
    missingPictures.observe(canvas);
  }
  row.cells[0].append(button);
  makeSoupsPlayable(find(row, ".soups", HTMLElement));
  return row;
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const body = table.tBodies[0];
  const objects = [...body.rows].map((row) => ({
    row,
    name: row.cells[1].textContent.toLowerCase(),
    apgcode: find(row, "code", HTMLElement).textContent,
    count: Number(row.cells[2].textContent.replaceAll(",", "")),
    firstSoup: Number(soupsOf(row)[0]),
  }));
  const byNumbersInText = new Intl.Collator("en", { numeric: true });
  /** @type {((a: (typeof objects)[0], b: (typeof objects)[0]) => number)[]} */
  const orders = [
    (a, b) => byNumbersInText.compare(a.apgcode, b.apgcode),
    (a, b) => a.count - b.count,
    (a, b) => a.firstSoup - b.firstSoup,
  ];
  const filter = create("input", { type: "search", placeholder: "Filter: glider, xp, xq4…", ariaLabel: "Filter" });
  const tally = create("span", { role: "status" });
  const more = create("button", { textContent: "More", className: "more" });
  table.before(create("p", { className: "filter" }, filter, tally));
  table.after(more);

  /** @param {number} most */
  function show(most) {
    const matching = objects.filter(({ name }) => name.includes(filter.value.trim().toLowerCase()));
    body.replaceChildren(...matching.slice(0, most).map(({ row }) => makePlayable(row)));
    tally.textContent = `Showing ${body.rows.length.toLocaleString("en")} of ${matching.length.toLocaleString("en")}`;
    more.hidden = matching.length <= most;
  }

  const headings = [...table.querySelectorAll("th")].slice(1);
  headings.forEach((heading, column) => {
    const button = create("button", { textContent: heading.textContent });
    button.onclick = () => {
      const direction = heading.ariaSort === "ascending" ? -1 : 1;
      headings.forEach((other) => (other.ariaSort = null));
      heading.ariaSort = direction > 0 ? "ascending" : "descending";
      objects.sort((a, b) => direction * orders[column](a, b));
      show(ROWS_AT_ONCE);
    };
    heading.replaceChildren(button);
  });
  filter.oninput = () => show(ROWS_AT_ONCE);
  more.onclick = () => show(body.rows.length + ROWS_AT_ONCE);
  show(ROWS_AT_ONCE);
}

makeSortable(find(document, "#objects", HTMLTableElement));
[...find(document, "#lifespans", HTMLTableElement).tBodies[0].rows].forEach(makePlayable);
document.querySelectorAll("p.soups").forEach(makeSoupsPlayable);
