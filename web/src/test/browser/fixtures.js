import { execFile } from "node:child_process";
import { fileURLToPath } from "node:url";
import { promisify } from "node:util";

/** @param {string} path */
export const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** Where prepare.js puts the pages. */
export const FOLDER = inRepository("web/target/browser-tests");

/** Text that would run a script, or break out of an element, if a page took it for HTML. */
export const HOSTILE = `</script></life-player></title><img src=x onerror='document.title="broken"'>&amp; é`;

export const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";

export const JAR = inRepository("app/target/lifeform.jar");
const JAVA = process.env.JAVA_HOME ? `${process.env.JAVA_HOME}/bin/java` : "java";

/** @param {string[]} words */
export const java = (...words) => promisify(execFile)(JAVA, words, { cwd: FOLDER });

/** @param {string} command */
export const life = (command) => java("-jar", JAR, ...command.split(" "));
