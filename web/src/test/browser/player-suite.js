// The <life-player> element, in rendered pages and in a teacher's own page.

/** @import { AddressInfo } from "node:net" */
/** @import { TestContext } from "node:test" */
/** @import { LifePlayer } from "../../main/site/player/life-player.js" */
/** @import { Arrival, Visitor } from "./visitor.js" */
import assert from "node:assert/strict";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { test } from "node:test";
import { FOLDER, GLIDER, HOSTILE } from "./fixtures.js";
import { eventually, PHONE } from "./visitor.js";

const LIGHT_CELL = "0,114,178";

/**
 * Serves a page that loads the player's script, on this machine alone, and opens it.
 *
 * @type {(visitor: Visitor, context: TestContext, body: string) => Promise<void>}
 */
async function visitOwnPage(visitor, context, body) {
  const html = `<!doctype html><meta charset=utf-8><link rel=icon href="data:,">
    <script type="module" src="life-player.js"></script>${body}`;
  const server = createServer((request, response) => {
    const isScript = request.url === "/life-player.js";
    response.setHeader("Content-Type", isScript ? "text/javascript" : "text/html");
    response.end(isScript ? readFileSync(`${FOLDER}/site/life-player.js`) : html);
  }).listen(0, "127.0.0.1");
  context.after(() => server.close().closeAllConnections());
  await once(server, "listening");
  const address = `http://127.0.0.1:${/** @type {AddressInfo} */ (server.address()).port}/`;
  visitor.allow(`${address}life-player.js`);
  await visitor.visit(address);
}

/**
 * Advances a player, and returns its generation and population, followed by the reason if it was refused.
 *
 * @type {(visitor: Visitor, selector: string, generations: bigint) => Promise<string>}
 */
function advance(visitor, selector, generations) {
  return visitor.page.$eval(
    selector,
    async (element, count) => {
      const player = /** @type {LifePlayer} */ (element);
      const refusal = await player.advance(BigInt(count)).catch((/** @type {Error} */ error) => error.message);
      return `${player.generation} ${player.population} ${refusal ?? ""}`.trim();
    },
    String(generations),
  );
}

/** @type {(arrive: Arrival, browser: string) => void} */
export function playerSuite(arrive, browser) {
  test("a rendered page plays from a file, and its buttons work on a phone", async (context) => {
    const visitor = await arrive(context, PHONE);
    await visitor.visit("board.html");
    await visitor.sees("life-player >>> .generation", /^[1-9]/);
    await visitor.press("life-player >>> .play");
    await visitor.sees("life-player >>> .play span", "Play");
    await visitor.press("life-player >>> .reset");
    await visitor.sees("life-player >>> .generation", "0");
    // The R-pentomino has 5, 6 and 7 cells in its first generations.
    await visitor.press("life-player >>> .step");
    await visitor.press("life-player >>> .step");
    await visitor.sees("life-player >>> .population", "7");
    await visitor.press("life-player >>> .back");
    await visitor.sees("life-player >>> .population", "6");
    await visitor.checkWidth();
  });

  test("a rendered page follows the options of life render", async (context) => {
    const visitor = await arrive(context);
    await visitor.visit("gun.html");
    await visitor.sees("life-player >>> .notice", "Reached generation 60.");
    await visitor.sees("life-player >>> .population", String(36 + 2 * 5));
    await visitor.sees("life-player >>> .speed span", "50 a second, by 7");
    assert.ok(await visitor.page.$("life-player >>> .stage.dark"));
  });

  test("names and comments stay text", async (context) => {
    const visitor = await arrive(context);
    await visitor.visit("hostile.html");
    await visitor.sees("life-player >>> .population", "3");
    assert.equal(await visitor.read("h1"), HOSTILE);
    assert.equal(await visitor.page.title(), HOSTILE);
    assert.equal(await visitor.page.$(">>> img"), null);
    const text = await visitor.page.$eval("life-player", (player) => /** @type {LifePlayer} */ (player).text());
    assert.ok(text.includes(`#C ${HOSTILE}\n`));
  });

  test("a page holds many players, each with its own pattern, rule and faults", async (context) => {
    const visitor = await arrive(context);
    await visitOwnPage(
      visitor,
      context,
      `<life-player id=glider paused>${GLIDER}</life-player>
      <life-player id=indented paused>
        .OO
        OO.
        .O.
      </life-player>
      <life-player id=seeds paused rule="B2/S">2o!</life-player>
      <life-player id=wrong>x = 1, y = 1, rule = B9/S\no!</life-player>

      <life-player id=hidden paused hidden>o!</life-player>
      ${"<life-player>pulsar</life-player>".repeat(100)}`,
    );
    assert.equal(await advance(visitor, "#glider", 2n ** 80n), `${2n ** 80n} 5`);
    assert.equal(await advance(visitor, "#indented", 1103n), "1103 116");
    assert.equal(await advance(visitor, "#seeds", 1n), "1 4");
    assert.match(await advance(visitor, "#glider", -1n), /cannot be negative/);
    assert.match(await advance(visitor, "#wrong", 1n), /^0 0 .*line 1.*9/);
    await visitor.sees("#wrong >>> .notice", /line 1.*9/);
    assert.equal(await advance(visitor, "#hidden", 0n), "0 1");
    await visitor.page.$eval("#hidden", (player) => {
      player.removeAttribute("hidden");
      document.body.prepend(player);
    });
    await eventually(() => visitor.colourAt("#hidden >>> .cells", 5, 5), LIGHT_CELL);
    assert.ok((await visitor.page.$$("life-player >>> .surface")).length < 20, "only the players in view have started");
  });

  test("running out of memory stops at the last whole generation", async (context) => {
    const visitor = await arrive(context);
    // Under this rule a domino becomes a solid, growing shape, so a half-stepped generation would show in its population.
    const text = "x = 2, y = 1, rule = R3,C2,S0-48,B1-48,NM\n2o!";
    await visitOwnPage(visitor, context, `<life-player paused memory=2>${text}</life-player>`);
    const [, generation, population] =
      (await advance(visitor, "life-player", 100_000n)).match(/^(\d+) (\d+) .*memory/) ?? [];
    assert.ok(Number(generation) > 0);
    assert.equal(Number(population), (2 + 6 * Number(generation)) * (1 + 6 * Number(generation)));
    await visitor.sees("life-player >>> .notice", /memory/);
  });

  test("LifeViewer's commands set the view, the labels and the loop", async (context) => {
    const visitor = await arrive(context);
    await visitOwnPage(
      visitor,
      context,
      `<life-player id=view paused>#C [[ AUTOSTART THEME 6 ZOOM 20 X 5 Y -2 LABEL 0 3 8 "One cell" ]]\no!</life-player>
      <life-player id=loop>#C [[ GPS 30 LOOP 6 ]]\n${GLIDER}</life-player>`,
    );
    await visitor.sees("#view >>> .population", "1");
    await eventually(() => visitor.colourAt("#view >>> .cells", -100, 40), LIGHT_CELL);
    assert.notEqual(await visitor.colourAt("#view >>> .cells", -100 - 14, 40), LIGHT_CELL);
    assert.notEqual(await visitor.colourAt("#view >>> .marks", -100, 100), "0,0,0");
    const generations = await visitor.page.$eval("#loop", async (element) => {
      const seen = [0];
      while (seen.filter((generation, i) => generation < seen[i - 1]).length < 2) {
        await new Promise((resolve) => setTimeout(resolve, 5));
        seen.push(Number(/** @type {LifePlayer} */ (element).generation));
      }
      return seen;
    });
    assert.ok(Math.max(...generations) < 6);
    assert.equal(await visitor.read("#view >>> .generation"), "0");

    // Dragging moves the cell with the pointer, and the wheel zooms once the player has the focus.
    await visitor.page.mouse.move(300, 100);
    await visitor.page.mouse.down();
    await visitor.page.mouse.move(400, 60, { steps: 3 });
    await visitor.page.mouse.up();
    await eventually(() => visitor.colourAt("#view >>> .cells", 0, 0), LIGHT_CELL);
    await visitor.page.keyboard.type("+++");
    await eventually(() => visitor.colourAt("#view >>> .cells", -14, 0), LIGHT_CELL);
  });

  test("random rules and patterns, and students' files, give the same cells as on the JVM", async (context) => {
    const visitor = await arrive(context);
    await visitOwnPage(visitor, context, "<life-player paused>glider</life-player>");
    /** @type {unknown} */
    const parsed = JSON.parse(readFileSync(process.env.LIFEFORM_CASES ?? `${FOLDER}/agreement.json`, "utf8"));
    const cases = /** @type {{ text: string, generations: string, expected: string }[]} */ (parsed);
    assert.ok(cases.length > 100);
    const differences = [];
    for (const { text, generations, expected } of cases) {
      const found = await visitor.page.$eval(
        "life-player",
        async (element, pattern, count) => {
          const player = /** @type {LifePlayer} */ (element);
          try {
            await player.open(pattern);
            await player.advance(BigInt(count));
            return await player.text();
          } catch (error) {
            return /** @type {Error} */ (error).message;
          }
        },
        text,
        generations,
      );
      if (found !== expected) {
        differences.push([text, generations, expected, found].map((part) => part.slice(0, 200)));
      }
    }
    assert.deepEqual(differences, []);
  });

  // Only Chromium lets a test change what the reader prefers.
  if (browser === "chromium") {
    test("it follows the reader's wish for dark colours and reduced motion", async (context) => {
      const visitor = await arrive(context);
      await visitor.page.emulateMediaFeatures([
        { name: "prefers-color-scheme", value: "dark" },
        { name: "prefers-reduced-motion", value: "reduce" },
      ]);
      await visitOwnPage(visitor, context, "<life-player>#C [[ AUTOSTART ]]\n3o!</life-player>");
      await visitor.sees("life-player >>> .population", "3");
      await eventually(() => visitor.colourAt("life-player >>> .cells", 0, 0), "86,180,233");
      await new Promise((resolve) => setTimeout(resolve, 500));
      assert.equal(await visitor.read("life-player >>> .play span"), "Play");
    });
  }
}
