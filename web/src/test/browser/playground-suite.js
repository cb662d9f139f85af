// The playground, as a pupil, a teacher and a hobbyist would use it.

/** @import { ElementHandle, KeyInput } from "puppeteer-core" */
/** @import { Arrival, Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FOLDER, GLIDER, HOSTILE } from "./fixtures.js";
import { DESKTOP, eventually, PHONE } from "./visitor.js";

/** The pixels along a cell on an empty board. */
const CELL = 20;

/** @type {(visitor: Visitor, panel: string) => Promise<void>} */
async function openPanel(visitor, panel) {
  if (await visitor.page.$(`#${panel}[hidden]`)) {
    await visitor.press(`[aria-controls=${panel}]`);
  }
}

/** @param {Visitor} visitor */
async function emptyBoard(visitor) {
  await openPanel(visitor, "patterns");
  await visitor.press("#new");
  await visitor.sees(".population", "0");
}

/**
 * Returns the place on the screen of a cell, counted from the one in the middle.
 *
 * @type {(visitor: Visitor, column: number, row: number) => Promise<[number, number]>}
 */
async function placeOf(visitor, column, row) {
  const [x, y] = await visitor.page.$eval(".surface", (surface) => {
    const box = surface.getBoundingClientRect();
    return [box.x + box.width / 2, box.y + box.height / 2];
  });
  return [Math.round(x + column * CELL), Math.round(y + row * CELL)];
}

/** @type {(visitor: Visitor, text: string) => Promise<void>} */
async function paste(visitor, text) {
  await openPanel(visitor, "share");
  await visitor.page.$eval("#paste-form textarea", (area, value) => (area.value = value), text);
  await visitor.press("#paste-form button");
}

/**
 * Presses a button that saves a file, and returns the file's name and text.
 *
 * @type {(visitor: Visitor, button: string) => Promise<string>}
 */
async function saved(visitor, button) {
  await visitor.page.evaluate(() => {
    delete document.body.dataset.saved;
    HTMLAnchorElement.prototype.click = async function () {
      document.body.dataset.saved = `${this.download}\n${await (await fetch(this.href)).text()}`;
    };
  });
  await visitor.press(button);
  await visitor.page.waitForSelector("[data-saved]");
  return visitor.page.evaluate(() => document.body.dataset.saved ?? "");
}

/** @param {Arrival} arrive */
function pupilTests(arrive) {
  test("a pupil draws with a finger, plays, asks why, and finds the drawing again", async (context) => {
    const visitor = await arrive(context, PHONE);
    await visitor.visitPlayground();
    assert.equal((await visitor.page.$$("#conway-lesson:not([hidden]) li")).length, 3);
    await visitor.checkWidth();
    await emptyBoard(visitor);
    const finger = await visitor.page.touchscreen.touchStart(...(await placeOf(visitor, -1, 0)));
    await finger.move(...(await placeOf(visitor, 1, 0)));
    await finger.end();
    await visitor.sees(".population", "3");
    await visitor.page.touchscreen.tap(...(await placeOf(visitor, 4, 4)));
    await visitor.sees(".population", "4");
    await visitor.press("#undo");
    await visitor.sees(".population", "3");

    await visitor.press("#why");
    await visitor.page.touchscreen.tap(...(await placeOf(visitor, 0, 1)));
    await visitor.sees("#explanation", "Dead Conway cell with 3 live neighbours: is born.");
    await visitor.press(".step");
    await visitor.sees("#explanation", "Live Conway cell with 1 live neighbour: dies.");
    await visitor.press(".play");
    await visitor.sees(".generation", /^[3-9]|\d\d/);
    await openPanel(visitor, "explore");
    await visitor.press("#identify");
    await visitor.sees("#answer", /blinker/i);
    await visitor.checkWidth();

    await (await visitor.newTab()).close();
    await visitor.visitPlayground();
    await visitor.sees(".population", "3");
    assert.equal(await visitor.read(".generation"), "0");
  });

  test("a pinch zooms, and draws nothing", async (context) => {
    const visitor = await arrive(context, PHONE);
    await visitor.visitPlayground();
    await emptyBoard(visitor);
    await visitor.page.touchscreen.tap(...(await placeOf(visitor, 0, 0)));
    await eventually(() => visitor.colourAt(".cells", 0, 0), "0,114,178");
    const left = await visitor.page.touchscreen.touchStart(...(await placeOf(visitor, -1, 0)));
    const right = await visitor.page.touchscreen.touchStart(...(await placeOf(visitor, 1, 0)));
    for (const spread of [2, 3, 4]) {
      await left.move(...(await placeOf(visitor, -spread, 0)));
      await right.move(...(await placeOf(visitor, spread, 0)));
    }
    await left.end();
    await right.end();
    const width = () =>
      visitor.page.$eval("canvas.cells", (canvas) => {
        const row = canvas.getContext("2d")?.getImageData(0, canvas.height >> 1, canvas.width, 1).data ?? [];
        return [...row].filter((value, index) => index % 4 === 0 && value === 0).length > 30;
      });
    await eventually(width, true);
    assert.equal(await visitor.read(".population"), "1");
  });

  test("a pupil draws a glider with the keyboard alone, and it survives a reload", async (context) => {
    const visitor = await arrive(context);
    await visitor.visitPlayground();
    /** @param {string} keys */
    async function pressKeys(keys) {
      for (const key of keys.split(" ")) {
        await visitor.page.keyboard.press(/** @type {KeyInput} */ (key));
      }
    }
    await pressKeys("Tab Enter Tab Enter");
    await visitor.sees(".population", "0");
    await pressKeys("Escape Tab Tab Tab Tab");
    assert.ok(await visitor.page.$(".surface:focus"));
    await pressKeys("Enter ArrowRight ArrowDown Enter ArrowDown Enter ArrowLeft Enter ArrowLeft Enter n n n n");
    await visitor.sees(".generation", "4");
    await pressKeys("b");
    await visitor.sees(".generation", "3");
    await visitor.page.reload();
    await visitor.page.waitForSelector("[data-ready]");
    await openPanel(visitor, "share");
    await visitor.press("#copy-rle");
    await visitor.sees("#copied", /\nbo\$2bo\$3o!/);
  });
}

/** @param {Arrival} arrive */
function teacherTests(arrive) {
  test("a teacher shows counts and ages, invents a cell type, and hands out a link", async (context) => {
    const visitor = await arrive(context, DESKTOP);
    await visitor.visitPlayground();
    await openPanel(visitor, "patterns");
    await visitor.sees("#bundled-cards", /Beehive/);
    await visitor.fill("#search", "beehive");
    await visitor.press("#bundled-cards li:not([hidden]) button");
    await visitor.sees("#title", "Beehive");

    await openPanel(visitor, "explore");
    await visitor.page.evaluate(() => {
      /** @type {Map<string, string>} */
      const numbers = new Map();
      CanvasRenderingContext2D.prototype.scale = () => numbers.clear();
      /** @type {(text: string, x: number, y: number) => void} */
      CanvasRenderingContext2D.prototype.fillText = (text, x, y) => {
        numbers.set(`${x} ${y}`, text);
        document.body.dataset.counts = String([...numbers.values()].reduce((sum, count) => sum + Number(count), 0));
      };
    });
    await visitor.press("#counts");
    // Each of the beehive's 6 cells is a neighbour of 8 cells.
    await eventually(() => visitor.page.evaluate(() => document.body.dataset.counts ?? ""), "48");
    await visitor.press("#counts");
    await visitor.press("#ages");
    await visitor.fill("#jump-form input", "1,000\n");
    await visitor.sees(".generation", "1,000");
    const showsOldCells = () =>
      visitor.page.$eval("canvas.cells", (canvas) => {
        const pixels = canvas.getContext("2d")?.getImageData(0, 0, canvas.width, canvas.height).data.buffer;
        return new Uint32Array(pixels ?? new ArrayBuffer(0)).includes(0xff6b1a1c);
      });
    await eventually(showsOldCells, true);
    await visitor.press(".reset");

    await openPanel(visitor, "rules");
    await visitor.sees("#types", "ConwayHighLifeAmoebaFriendlyMorphing");
    await visitor.press("#invent");
    await visitor.page.waitForSelector("dialog[open]");
    await visitor.fill("dialog [name=name]", "Lonely");
    await visitor.fill("dialog [name=survives]", "9");
    await visitor.sees("#type-words.error", /9/);
    await visitor.fill("dialog [name=survives]", "0 1");
    await visitor.sees("#type-words", /stays alive with 0 or 1/);
    assert.match(await saved(visitor, "dialog [name=save]"), /^Lonely.toml\n\[Lonely][^]*survives = \[0, 1]/);
    await visitor.sees("#other-lesson", /^Lonely.*0 or 1/);

    await openPanel(visitor, "share");
    await visitor.press("#copy-link");
    await visitor.sees("#copied", /index.html#p=/);
    const pupil = await arrive(context, PHONE);
    await pupil.visitPlayground(await visitor.read("#copied"));
    await pupil.sees("#other-lesson", /^Lonely.*0 or 1/);
    await pupil.sees(".population", "6");
    // Every cell of a beehive has two neighbours, and no dead cell has three.
    await pupil.press(".step");
    await pupil.sees(".population", "0");
  });
}

/** @type {(arrive: Arrival, browser: string) => void} */
function hobbyistTests(arrive, browser) {
  test("a hobbyist opens files, jumps to generation 2^40, changes the rule and saves", async (context) => {
    const visitor = await arrive(context);
    await visitor.visitPlayground();
    await openPanel(visitor, "share");
    const file = `${FOLDER}/${browser}.rle.gz`;
    const acorn = `\ufeff#N ${HOSTILE}\r\nx = 7, y = 3\r\nbo$3bo$2o2b3o!\r\n`;
    writeFileSync(file, gzipSync(Buffer.from(acorn, "utf16le")));
    await /** @type {ElementHandle<HTMLInputElement>} */ (await visitor.page.$("#file")).uploadFile(file);
    await visitor.sees("#title", HOSTILE);
    await openPanel(visitor, "explore");
    await visitor.fill("#jump-form input", "2^40\n");
    await visitor.sees(".generation", "1,099,511,627,776");
    await visitor.sees(".population", "633");
    await visitor.press("#identify");
    await visitor.sees("#answer", /generation 5,?206 with 633 cells/);
    await openPanel(visitor, "patterns");
    await visitor.sees("#own-cards", /<img src=x/);
    assert.equal(await visitor.page.$("img"), null);

    await paste(visitor, GLIDER);
    await visitor.sees(".population", "5");
    await openPanel(visitor, "rules");
    await visitor.fill("#rule-form input", "B36/S23:T8,8\n");
    await visitor.sees("#board-form input", "8x8");
    await openPanel(visitor, "share");
    assert.match(await saved(visitor, "#save-form button"), /^Untitled.rle\n[^]*rule = B36\/S23:T8,8\nbo\$2bo\$3o!/);
  });

  test("a jump that would never end can be stopped", async (context) => {
    const visitor = await arrive(context);
    await visitor.visitPlayground();
    await paste(visitor, "x = 4, y = 3, rule = B2/S\n2obo$o2bo$b2o!");
    await visitor.sees("#other-lesson", /B2\/S/);
    await openPanel(visitor, "explore");
    await visitor.fill("#jump-form input", "1e5\n");
    await visitor.sees(".play span", "Stop");
    await visitor.press(".play");
    await visitor.sees(".play span", "Play");
    await visitor.press(".reset");
    await visitor.sees(".population", "7");
  });

  test("wrong patterns, rules and links show their cause, and the drawing is kept", async (context) => {
    const visitor = await arrive(context);
    await visitor.visitPlayground();
    await paste(visitor, GLIDER);
    await visitor.sees(".population", "5");
    await paste(visitor, "x = 3, y = 3, rule = Nonsense\n3o!");
    await visitor.sees(".notice", /Nonsense/);
    await paste(visitor, "x = 1, y = 1\n99999999999999999999999o!");
    await visitor.sees(".notice", /line 2/);
    await openPanel(visitor, "rules");
    await visitor.fill("#rule-form input", "B9/S\n");
    await visitor.sees(".notice", /9/);

    const address = visitor.page.url();
    const link = (/** @type {string | Buffer} */ text) => `${address}#p=${gzipSync(text).toString("base64url")}`;
    /** @type {[string, RegExp][]} */
    const wrongLinks = [
      [link("x = 3, y = 1\n3o!").slice(0, -9), /link.*damaged/],
      [`${address}#p=%3Cb%3E`, /link.*characters/],
      [link("x = 3, y = 3, rule = Other\n3o!"), /link.*Other/],
      [link(Buffer.alloc(70 << 20, "o")), /link.*limit of 64 MB/],
    ];
    for (const [wrong, cause] of wrongLinks) {
      await visitor.page.evaluate((href) => void (location.href = href), wrong);
      await visitor.sees(".notice", cause);
    }
    await visitor.page.reload();
    await visitor.sees(".notice", /limit of 64 MB/);
    assert.equal(await visitor.read(".population"), "5");
  });

  test("two tabs never overwrite each other's drawing", async (context) => {
    const visitor = await arrive(context);
    await visitor.visitPlayground();
    await emptyBoard(visitor);
    await visitor.page.mouse.click(...(await placeOf(visitor, 0, 0)));
    await eventually(() => visitor.page.evaluate(() => localStorage.length), 1);
    const first = await visitor.newTab();
    await visitor.visitPlayground();
    await visitor.page.mouse.click(...(await placeOf(visitor, 5, 5)));
    await eventually(() => visitor.page.evaluate(() => JSON.stringify(localStorage).includes("$")), true);
    visitor.page = first;
    await first.bringToFront();
    await visitor.page.mouse.click(...(await placeOf(visitor, 1, 0)));
    await eventually(() => visitor.page.evaluate(() => localStorage.length), 2);
  });
}

/** @type {(arrive: Arrival, browser: string) => void} */
export function playgroundSuite(arrive, browser) {
  pupilTests(arrive);
  teacherTests(arrive);
  hobbyistTests(arrive, browser);
}
