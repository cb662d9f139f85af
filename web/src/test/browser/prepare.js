// Makes the pages that the tests open, with the jar that Maven has built.

import { mkdirSync, rmSync, writeFileSync } from "node:fs";
import { FOLDER, HOSTILE, inRepository, JAR, java, life } from "./fixtures.js";

rmSync(FOLDER, { recursive: true, force: true });
mkdirSync(FOLDER, { recursive: true });
writeFileSync(
  `${FOLDER}/hostile.rle`,
  `#N ${HOSTILE}\n#O ${HOSTILE}\n#C ${HOSTILE}\n#C [[ LABEL 0 0 4 "<img src=x>" ]]\n3o!`,
);

const soups = "soups --rule B36/S23 --symmetry D2_+1 --root <b>'&amp;";
await Promise.all([
  java(
    ...["-cp", JAR, inRepository("web/src/test/java/org/lifeform/web/AgreementCases.java")],
    ...["agreement.json", process.env.LIFEFORM_SEED ?? "1", process.env.LIFEFORM_RULES ?? "24"],
    inRepository("app/src/test/resources/cases/reported"),
  ),
  (async () => {
    await life("web -o site");
    await life("render r-pentomino --size 70x40 --edges wrap -o board.html");
    await life("render gosper-gun -g 60 --fps 50 --step 7 --theme dark -o gun.html");
    await life("render hostile.rle -o hostile.html");
    await life(`${soups} -n 60 -o report`);
    writeFileSync(`${FOLDER}/soup-0.rle`, (await life(`${soups} --show 0`)).stdout);
  })(),
]);
