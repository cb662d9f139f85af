// The files that the command line writes, before any browser opens them.

import assert from "node:assert/strict";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { test } from "node:test";
import { gzipSync } from "node:zlib";
import { FOLDER, life } from "./fixtures.js";

test("the player is at most a megabyte when gzipped", () => {
  assert.ok(gzipSync(readFileSync(`${FOLDER}/site/life-player.js`)).length <= 1_000_000);
});

test("life web replaces its own site, but not the user's home page", async () => {
  await life("web -o twice");
  await life("web -o twice");
  mkdirSync(`${FOLDER}/home`, { recursive: true });
  writeFileSync(`${FOLDER}/home/index.html`, "precious");
  await assert.rejects(life("web -o home"), { code: 1, stderr: /is not the playground/ });
  assert.equal(readFileSync(`${FOLDER}/home/index.html`, "utf8"), "precious");
});
