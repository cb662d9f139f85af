// Runs the peers in a browser page. Their code stays outside the project, in folders that the user names.

/** @import { Page } from "puppeteer-core" */
import { readFileSync } from "node:fs";

/** @typedef {{ seconds: number, population: string }} Timing */

const LIFEVIEWER_SCRIPTS =
  `compatibility allocator alias canvasmenu patterns colours box snapshot hrot life script waypoint
  window random stars parser lvwasm lifeview help keywords keys`.split(/\s+/);

/**
 * Returns a page with LifeViewer and one pattern.
 *
 * @param {string} folder a checkout in which js/lvwasm.js has been built
 * @param {string} rle
 */
export function lifeViewerPage(folder, rle) {
  const scripts = LIFEVIEWER_SCRIPTS.map((name) => readFileSync(`${folder}/js/${name}.js`, "utf8")).join("\n");
  // LifeViewer keeps its list of viewers to itself.
  const opened = scripts.replace("\tController = {", "\tController = window.Controller = {");
  return `<!doctype html><meta charset=utf-8><meta name=LifeViewer content="viewer textarea 60 hide">
    <script>${opened.replaceAll("</script", "<\\/script")}</script>
    <div class=viewer><textarea>${rle}</textarea><canvas width=1024 height=1024></canvas></div>`;
}

/**
 * Steps as LifeViewer does when it goes to a generation, with its history switched off and nothing drawn.
 *
 * @type {(page: Page, generations: number) => Promise<Timing>}
 */
export async function timeLifeViewer(page, generations) {
  await page.waitForFunction("Controller.viewers.length > 0");
  const timing = await page.evaluate(`(() => {
    if (!Controller.useWASM) throw new Error("LifeViewer is not using its WebAssembly engine.");
    const view = Controller.viewers[0][1];
    view.noHistory = true;
    const start = performance.now();
    for (let i = 0; i < ${generations}; i++) view.computeNextGeneration();
    return { seconds: (performance.now() - start) / 1000, population: String(view.engine.population) };
  })()`);
  return /** @type {Timing} */ (timing);
}

/**
 * Returns a page with copy/life's engine and one macrocell file.
 *
 * @param {string} folder
 * @param {string} macrocell
 */
export function copyLifePage(folder, macrocell) {
  const scripts = ["life", "formats", "macrocell"]
    .map((name) => readFileSync(`${folder}/${name}.js`, "utf8"))
    .join("\n");
  return `<!doctype html><meta charset=utf-8><script>${scripts}</script><textarea hidden>${macrocell}</textarea>`;
}

/** @type {(page: Page, powerOfTwo: number) => Promise<Timing>} */
export async function timeCopyLife(page, powerOfTwo) {
  const timing = await page.evaluate(`(() => {
    const life = new LifeUniverse();
    load_macrocell(life, document.querySelector("textarea").value);
    life.set_step(${powerOfTwo});
    const start = performance.now();
    life.next_generation(true);
    return { seconds: (performance.now() - start) / 1000, population: String(life.root.population) };
  })()`);
  return /** @type {Timing} */ (timing);
}
