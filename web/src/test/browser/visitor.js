/** @import { TestContext } from "node:test" */
/** @import { Browser, BrowserContext, Page, Viewport } from "puppeteer-core" */
import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { pathToFileURL } from "node:url";
import { FOLDER } from "./fixtures.js";

export const DESKTOP = { width: 1280, height: 760 };
export const PHONE = { width: 360, height: 660, deviceScaleFactor: 2, hasTouch: true };

const PATIENCE_MILLISECONDS = Number(process.env.LIFEFORM_PATIENCE ?? 60_000);

/** @typedef {(context: TestContext, viewport?: Viewport) => Promise<Visitor>} Arrival */

/**
 * Waits until a value is as expected, and fails with the last one if it never is.
 *
 * @param {() => Promise<string | number | boolean>} read
 * @param {string | number | boolean | RegExp} expected
 */
export async function eventually(read, expected) {
  const matches = (/** @type {unknown} */ value) =>
    expected instanceof RegExp ? expected.test(String(value)) : value === expected;
  const end = Date.now() + PATIENCE_MILLISECONDS;
  let value = await read();
  while (!matches(value) && Date.now() < end) {
    await sleep(25);
    value = await read();
  }
  assert.ok(matches(value), `expected ${String(expected)}, but found ${String(value)}`);
}

/** Someone with a fresh browser profile. Their test fails if a page throws an error or loads anything that it should not. */
export class Visitor {
  /** @type {string[]} */
  #faults = [];
  #profile;
  #viewport;
  /** The addresses that pages may load: those that the visitor has asked for. */
  #allowed = new Set(/** @type {string[]} */ ([]));

  /** @type {(browser: Browser, context: TestContext, viewport: Viewport) => Promise<Visitor>} */
  static async arrive(browser, context, viewport) {
    const profile = await browser.createBrowserContext();
    const visitor = new Visitor(profile, await profile.newPage(), viewport);
    await visitor.#watch();
    context.after(async () => {
      await profile.close();
      assert.deepEqual(visitor.#faults, []);
    });
    return visitor;
  }

  /**
   * @param {BrowserContext} profile
   * @param {Page} page
   * @param {Viewport} viewport
   */
  constructor(profile, page, viewport) {
    this.#profile = profile;
    this.#viewport = viewport;
    this.page = page;
  }

  async #watch() {
    await this.page.setViewport(this.#viewport);
    this.page.on("pageerror", (error) => this.#faults.push(String(error)));
    this.page.on("request", (request) => {
      const address = request.url().split("#")[0];
      if (!/^(blob|data|about):/.test(address) && !this.#allowed.has(address)) {
        this.#faults.push(`loaded ${address}`);
      }
    });
  }

  /** Opens another tab, and returns the one that was in front. */
  async newTab() {
    const before = this.page;
    this.page = await this.#profile.newPage();
    await this.#watch();
    return before;
  }

  /** @param {string[]} addresses */
  allow(...addresses) {
    addresses.forEach((address) => this.#allowed.add(address.split("#")[0]));
  }

  /** @param {string} address a whole address, or a file that prepare.js has made */
  async visit(address) {
    const whole = address.includes("://") ? address : pathToFileURL(`${FOLDER}/${address}`).href;
    this.allow(whole);
    await this.page.goto(whole);
  }

  async visitPlayground(address = "site/index.html") {
    await this.visit(address);
    await this.page.waitForSelector("[data-ready]", { timeout: PATIENCE_MILLISECONDS });
  }

  /**
   * Presses something, with a finger on a phone.
   *
   * @param {string} selector
   */
  async press(selector) {
    const element = await this.page.waitForSelector(selector, { visible: true, timeout: PATIENCE_MILLISECONDS });
    await (this.#viewport.hasTouch ? element?.tap() : element?.click());
  }

  /**
   * Replaces the text in a field.
   *
   * @param {string} selector
   * @param {string} text
   */
  async fill(selector, text) {
    await this.page.$eval(selector, (field) => {
      /** @type {HTMLInputElement} */ (field).focus();
      /** @type {HTMLInputElement} */ (field).select();
    });
    await this.page.keyboard.press("Backspace");
    await this.page.keyboard.type(text);
  }

  /**
   * Returns an element's text, or a field's value.
   *
   * @param {string} selector
   */
  async read(selector) {
    const element = await this.page.$(selector);
    const text = element?.evaluate((found) => /** @type {HTMLInputElement} */ (found).value || found.textContent);
    return (await text) ?? "(no such element)";
  }

  /** @type {(selector: string, expected: string | RegExp) => Promise<void>} */
  sees(selector, expected) {
    return eventually(() => this.read(selector), expected).catch(async (/** @type {Error} */ error) => {
      throw new Error(`${selector}: ${error.message}. The page's notice is: ${await this.read(">>> .notice")}`);
    });
  }

  /**
   * Returns the colour of a pixel of the cells, as "red,green,blue".
   *
   * @param {string} selector
   * @param {number} right pixels from the middle
   * @param {number} down
   */
  colourAt(selector, right, down) {
    return this.page.$eval(
      selector,
      (element, dx, dy) => {
        const canvas = /** @type {HTMLCanvasElement} */ (element);
        const pixel = canvas.getContext("2d")?.getImageData((canvas.width >> 1) + dx, (canvas.height >> 1) + dy, 1, 1);
        return String(pixel?.data.slice(0, 3));
      },
      right,
      down,
    );
  }

  /** Fails if the page is wider than the screen. */
  async checkWidth() {
    assert.ok((await this.page.evaluate(() => document.documentElement.scrollWidth)) <= this.#viewport.width);
  }
}
