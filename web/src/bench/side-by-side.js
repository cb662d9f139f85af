// Measures the player beside its peers in one headless Chromium. docs/web.md explains the rows.

/** @import { Page } from "puppeteer-core" */
/** @import { LifePlayer } from "../main/site/player/life-player.js" */
/** @import { Timing } from "./peers.js" */
import { execFileSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { parseArgs } from "node:util";
import { gunzipSync, gzipSync } from "node:zlib";
import { startBrowser } from "../test/browser/browsers.js";
import { inRepository } from "../test/browser/fixtures.js";
import { copyLifePage, lifeViewerPage, timeCopyLife, timeLifeViewer } from "./peers.js";

const { values: options, positionals: chosen } = parseArgs({
  allowPositionals: true,
  options: {
    lifeviewer: { type: "string" },
    "copy-life": { type: "string" },
    patterns: { type: "string", default: "/usr/share/golly/Patterns" },
    runs: { type: "string", default: "5" },
  },
});

const FOLDER = inRepository("web/target/bench");
const PLAYER = readFileSync(inRepository("web/target/site/org/lifeform/page/life-player.js"), "utf8");
const GENERATIONS = 1024;

/**
 * Files in Golly's folder HashLife, each with the power of two to jump by. The jumps are shorter than in the command line's
 * benchmark, for which copy/life needs minutes.
 *
 * @type {[string, number][]}
 */
const HASH_JOBS = [
  ["metapixel-galaxy.mc.gz", 16],
  ["linear-propagator-p237228340.mc.gz", 20],
  ["mosquito5.mc", 22],
];

/** @param {string} rule */
function soup(rule) {
  const words = "convert --random 0.5 --seed 1 --size 1024x1024 - --format rle".split(" ");
  const rle = execFileSync("java", ["-jar", inRepository("app/target/lifeform.jar"), ...words], { encoding: "utf8" });
  return rle.replace(/^#.*\n/gm, "").replace(/rule = .*/, `rule = ${rule}`);
}

/** Returns a page with one player. The page notes the time of each frame that is drawn. */
function playerPage(/** @type {string} */ text, attributes = "paused") {
  return `<!doctype html><meta charset=utf-8>
    <script>
      var frameTimes = [];
      const put = CanvasRenderingContext2D.prototype.putImageData;
      CanvasRenderingContext2D.prototype.putImageData = function (...all) {
        put.apply(this, all);
        frameTimes.push(performance.now());
      };
    </script>
    <life-player ${attributes}>${text.replaceAll("<", "&lt;")}</life-player><script>${PLAYER}</script>`;
}

const browser = await startBrowser("chromium");

/**
 * Opens a page from a file, with nothing compiled or remembered from earlier pages, and measures something in it.
 *
 * @template Result
 * @param {string} html
 * @param {(page: Page) => Promise<Result>} measure
 */
async function inFreshPage(html, measure) {
  mkdirSync(FOLDER, { recursive: true });
  writeFileSync(`${FOLDER}/page.html`, html);
  const profile = await browser.createBrowserContext();
  try {
    const page = await profile.newPage();
    await page.setViewport({ width: 1280, height: 1200 });
    await page.goto(pathToFileURL(`${FOLDER}/page.html`).href);
    return await measure(page);
  } finally {
    await profile.close();
  }
}

/** @type {(page: Page, generations: bigint) => Promise<Timing>} */
function timePlayer(page, generations) {
  return page.$eval(
    "life-player",
    async (element, count) => {
      const player = /** @type {LifePlayer} */ (element);
      await player.ready;
      const start = performance.now();
      await player.advance(BigInt(count));
      return { seconds: (performance.now() - start) / 1000, population: String(player.population) };
    },
    String(generations),
  );
}

/** @param {number[]} numbers */
const median = (numbers) => numbers.toSorted((a, b) => a - b)[numbers.length >> 1];

/** @param {() => Promise<number>} measure */
async function medianOfRuns(measure) {
  const figures = [];
  for (let run = 0; run < Number(options.runs); run++) {
    figures.push(await measure());
  }
  return median(figures);
}

/** @type {(name: string, ours: string, target: string, verdict: string) => void} */
function printRow(name, ours, target, verdict) {
  console.log(`| ${name} | ${ours} | ${target} | ${verdict} |`);
}

/**
 * Runs the player and a peer in turn, and checks that they end with the same population.
 *
 * @type {(name: string, times: number, ours: () => Promise<Timing>, peer?: () => Promise<Timing>) => Promise<void>}
 */
async function race(name, times, ours, peer) {
  /** @type {number[]} */
  const peerSeconds = [];
  const seconds = await medianOfRuns(async () => {
    const [own, other] = [await ours(), await peer?.()];
    if (other && other.population !== own.population) {
      throw new Error(`${name}: the populations are ${own.population} and ${other.population}.`);
    }
    peerSeconds.push(other?.seconds ?? NaN);
    return own.seconds;
  });
  const ratio = median(peerSeconds) / seconds;
  const verdict = `${ratio.toFixed(1)} times, ${ratio >= times ? "met" : "missed"}`;
  const peerText = peer ? `${median(peerSeconds).toFixed(3)} s` : "missing";
  printRow(name, `${seconds.toFixed(3)} s`, `${times} times the peer (${peerText})`, peer ? verdict : "no peer");
}

async function soups() {
  const folder = options.lifeviewer;
  for (const [rule, times] of /** @type {const} */ ([
    ["B3/S23", 4],
    ["B37/S23", 2],
  ])) {
    const rle = soup(rule);
    await race(
      `soup, ${rule}`,
      times,
      () => inFreshPage(playerPage(rle), (page) => timePlayer(page, BigInt(GENERATIONS))),
      folder ? () => inFreshPage(lifeViewerPage(folder, rle), (page) => timeLifeViewer(page, GENERATIONS)) : undefined,
    );
  }
}

async function hash() {
  const folder = options["copy-life"];
  for (const [file, power] of HASH_JOBS) {
    const bytes = readFileSync(`${options.patterns}/HashLife/${file}`);
    const text = (file.endsWith(".gz") ? gunzipSync(bytes) : bytes).toString();
    await race(
      `${file}, 2^${power}`,
      3,
      () => inFreshPage(playerPage(text), (page) => timePlayer(page, 2n ** BigInt(power))),
      folder ? () => inFreshPage(copyLifePage(folder, text), (page) => timeCopyLife(page, power)) : undefined,
    );
  }
}

async function frames() {
  const playing = playerPage(soup("B3/S23"), 'script="ZOOM 1 GPS 60" style="height: 1120px"');
  const rate = await medianOfRuns(() =>
    inFreshPage(playing, async (page) => {
      await page.waitForFunction("frameTimes.at(-1) - frameTimes[0] > 3000", { polling: 500 });
      return Number(await page.evaluate("1000 * (frameTimes.length - 1) / (frameTimes.at(-1) - frameTimes[0])"));
    }),
  );
  printRow("frames of the soup", `${rate.toFixed(0)} a second`, "30", rate >= 30 ? "met" : "missed");
}

async function start() {
  const seconds = await medianOfRuns(() =>
    inFreshPage(playerPage("gosper-gun"), async (page) => {
      await page.waitForFunction("frameTimes.length > 0");
      return Number(await page.evaluate("frameTimes[0] / 1000"));
    }),
  );
  printRow("first frame", `${seconds.toFixed(2)} s`, "1 s", seconds <= 1 ? "met" : "missed");
  const bytes = gzipSync(PLAYER).length;
  printRow("life-player.js, gzipped", `${Math.ceil(bytes / 1000)} kB`, "1,000 kB", bytes <= 1e6 ? "met" : "missed");
}

try {
  console.log(`${await browser.version()}\n\n| Workload | Lifeform | Target | Result |\n|---|---|---|---|`);
  for (const [name, workload] of Object.entries({ soups, hash, frames, start })) {
    if (chosen.length === 0 || chosen.includes(name)) {
      await workload();
    }
  }
} finally {
  await browser.close();
}
