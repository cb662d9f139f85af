// The Patterns panel: an empty board, a soup, the user's drawings and the bundled patterns.

/** @import { Stage } from "../player/stage.js" */
/** @import { Desk } from "./desk.js" */
import { create, drawBitmap, drawIcons, find } from "../player/dom.js";
import { makeRoomForBoard } from "./panels.js";
import { forgetDrawing, keptDrawings } from "./storage.js";

const THUMBNAIL_SIDE = 84;

/** A longer text would keep the game waiting while its thumbnail is made. */
const LONGEST_TEXT_WITH_THUMBNAIL = 200_000;

/** @type {(stage: Stage, desk: Desk) => void} */
export function setUpPatternsPanel(stage, desk) {
  const panel = find(document, "#patterns", HTMLElement);
  const search = find(panel, "#search", HTMLInputElement);
  const bundledCards = find(panel, "#bundled-cards", HTMLElement);

  /** @param {() => Promise<unknown>} job */
  function opening(job) {
    return () => {
      makeRoomForBoard();
      void desk.attempt(job);
    };
  }

  /** @type {(text: string, caption: Node[], open: () => Promise<void>) => HTMLLIElement} */
  function card(text, caption, open) {
    const canvas = create("canvas", { width: 1, height: 1 });
    if (text.length <= LONGEST_TEXT_WITH_THUMBNAIL) {
      stage
        .call("thumbnail", text, THUMBNAIL_SIDE, stage.isDark)
        .then((bitmap) => drawBitmap(canvas, bitmap))
        // Opening the pattern will say what is wrong with it.
        .catch(() => {});
    }
    return create("li", {}, create("button", { className: "card", onclick: opening(open) }, canvas, ...caption));
  }

  function showOwn() {
    const cards = keptDrawings().map((kept) => {
      const when = new Date(kept.saved).toLocaleString([], { dateStyle: "short", timeStyle: "short" });
      const caption = [new Text(kept.title), create("small", { textContent: when })];
      const item = card(kept.text, caption, () => desk.open(kept.text, { kept }));
      const forget = create("button", { className: "forget", ariaLabel: `Delete ${kept.title}, of ${when}` });
      forget.dataset.icon = "close";
      forget.onclick = () => {
        if (confirm(`Delete ${kept.title}, of ${when}?`)) {
          forgetDrawing(kept);
          showOwn();
        }
      };
      item.append(forget);
      return item;
    });
    find(panel, "#own", HTMLElement).hidden = cards.length === 0;
    find(panel, "#own-cards", HTMLElement).replaceChildren(...cards);
    drawIcons(panel);
  }

  async function showBundled() {
    const cards = (await stage.call("bundled")).map(({ name, title, about }) => {
      const item = card(name, [new Text(title)], async () => {
        await desk.open(name);
        stage.tell(`${title}. ${about}`);
      });
      return Object.assign(item, { title: about });
    });
    bundledCards.replaceChildren(...cards);
    filter();
  }

  function filter() {
    for (const item of bundledCards.querySelectorAll("li")) {
      item.hidden = !`${item.textContent} ${item.title}`.toLowerCase().includes(search.value.trim().toLowerCase());
    }
  }

  find(panel, "#new", HTMLElement).onclick = opening(async () => {
    await desk.open(await stage.call("emptyBoard"), { forDrawing: true });
  });
  find(panel, "#random", HTMLElement).onclick = opening(async () => {
    await desk.open(await stage.call("randomSoup", crypto.getRandomValues(new Int32Array(1))[0]));
  });
  search.oninput = filter;
  panel.addEventListener("show", () => {
    showOwn();
    void desk.attempt(showBundled);
  });
  desk.addEventListener("change", () => panel.hidden || panel.contains(document.activeElement) || showOwn());
}
