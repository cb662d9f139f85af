// The web page of a soup search.

/** @import { Arrival } from "./visitor.js" */
import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { FOLDER } from "./fixtures.js";
import { PHONE } from "./visitor.js";

/** @param {string} rle */
const cellsOf = (rle) => rle.replace(/^#.*\n/gm, "").trim();

/** @param {Arrival} arrive */
export function reportSuite(arrive) {
  test("the soup report sorts, filters, and plays its objects and soups", async (context) => {
    const visitor = await arrive(context, PHONE);
    await visitor.visit("report/index.html");
    await visitor.checkWidth();
    const [commonest] = readFileSync(`${FOLDER}/report/census.csv`, "utf8").split("\n")[1].split(",");
    await visitor.press("#objects th:nth-child(3) button");
    await visitor.sees("#objects tbody code", commonest);

    await visitor.fill(".filter input", "xs4_33");
    await visitor.sees(".filter span", "Showing 1 of 1");
    await visitor.press("#objects .picture");
    await visitor.sees("dialog textarea", /rule = B36\/S23\n2o\$2o!/);
    await visitor.sees("dialog life-player >>> .generation", /^[1-9]/);
    await visitor.sees("dialog life-player >>> .population", "4");
    await visitor.press("dialog > button:last-child");

    await visitor.fill(".filter input", "");
    await visitor.press('#objects [aria-label="Play soup 0"]');
    await visitor.sees("dialog h2", "Soup 0");
    assert.equal(cellsOf(await visitor.read("dialog textarea")), cellsOf(readFileSync(`${FOLDER}/soup-0.rle`, "utf8")));
    await visitor.sees("dialog life-player >>> .generation", /^[1-9]/);
  });
}
