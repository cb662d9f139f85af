import { execFileSync } from "node:child_process";
import { launch } from "puppeteer-core";

/** @param {string} names the program's names, of which the first that is on the PATH counts */
function onPath(names) {
  const command = 'for name in $0; do command -v "$name" && exit; done; echo "Install one of: $0" >&2; exit 1';
  return execFileSync("sh", ["-c", command, names], { encoding: "utf8" }).trim();
}

/**
 * Starts an installed browser with no window and a fresh profile.
 *
 * @param {string} name "chromium" or "firefox"
 */
export function startBrowser(name) {
  if (name === "firefox") {
    return launch({ browser: "firefox", executablePath: onPath("firefox-esr firefox"), timeout: 120_000 });
  }
  const args = ["--disable-gpu", "--disable-quic", "--disable-component-update"];
  // Chromium's sandbox does not start for the root user.
  if (process.getuid?.() === 0) {
    args.push("--no-sandbox");
  }
  return launch({ executablePath: onPath("chromium chromium-browser google-chrome"), args, timeout: 120_000 });
}
