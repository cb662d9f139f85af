import { fileURLToPath } from "node:url";

/** @param {string} path */
export const inRepository = (path) => fileURLToPath(new URL(`../../../../${path}`, import.meta.url));

/** Where prepare.js puts the pages. */
export const FOLDER = inRepository("web/target/browser-tests");

/** Text that would run a script, or break out of an element, if a page took it for HTML. */
export const HOSTILE = `</script></life-player></title><img src=x onerror='document.title="broken"'>&amp; é`;

export const GLIDER = "x = 3, y = 3\nbo$2bo$3o!";
