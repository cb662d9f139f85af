import assert from "node:assert/strict";
import { readFileSync } from "node:fs";
import { test } from "node:test";
import { BROWSERS, startBrowser } from "./browsers.js";

const R_PENTOMINO = "x = 3, y = 3\nb2o$2o$bo!";

for (const name of BROWSERS) {
  test(`the library reads, steps and identifies RLE in ${name}`, async (context) => {
    const browser = await startBrowser(name);
    context.after(() => browser.close());
    const page = await browser.newPage();
    await page.addScriptTag({ path: "target/teavm/classes.wasm-runtime.js" });
    await page.addScriptTag({ content: readFileSync("src/main/site/host.js", "utf8").replace("export ", "") });
    const answers = await page.evaluate(`(async () => {
      const bytes = Uint8Array.from(atob("${readFileSync("target/teavm/classes.wasm", "base64")}"), (c) => c.charCodeAt(0));
      const { exports } = await TeaVM.wasmGC.load(bytes, {
        installImports: (imports) => (imports.lifeform = hostFunctions(imports.env.memory, 512)),
      });
      const text = ${JSON.stringify(R_PENTOMINO)};
      return [exports.populationAfter(text, 1103), exports.populationAfter(text, 1e9), exports.identify(text)];
    })()`);
    assert.match(String(answers), /^116,116,.*1,?103/s);
    context.diagnostic(String(answers));
  });
}
