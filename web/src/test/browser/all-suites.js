/** @import { Arrival } from "./visitor.js" */
import { after, describe } from "node:test";
import { startBrowser } from "./browsers.js";
import { playerSuite } from "./player-suite.js";
import { playgroundSuite } from "./playground-suite.js";
import { reportSuite } from "./report-suite.js";
import { DESKTOP, Visitor } from "./visitor.js";

/**
 * Runs every test in one browser.
 *
 * @param {string} name
 */
export async function testIn(name) {
  const browser = await startBrowser(name);
  /** @type {Arrival} */
  const arrive = (context, viewport = DESKTOP) => Visitor.arrive(browser, context, viewport);
  describe(name, () => {
    after(() => browser.close());
    playerSuite(arrive, name);
    playgroundSuite(arrive, name);
    reportSuite(arrive);
  });
}
