import { existsSync } from "node:fs";
import { delimiter, join } from "node:path";

const NAMES = ["chromium", "chromium-browser", "google-chrome", "google-chrome-stable", "chrome.exe"];

/** The browser named by `CHROMIUM`, or else the first on the PATH. */
export function findChromium(env = process.env) {
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = (name) => folders.map((folder) => join(folder, name));
  const candidates = env.CHROMIUM ? [env.CHROMIUM, ...onPath(env.CHROMIUM)] : NAMES.flatMap(onPath);
  return candidates.find((path) => existsSync(path));
}

export const NO_CHROMIUM =
  "Chromium was not found, so the browser tests are skipped. Install it (apt install chromium, or Google Chrome), or set CHROMIUM to its program's path.";

/** Vitest's global set-up: it says, under the results, what a missing browser has cost. */
export function teardown() {
  if (!findChromium()) console.warn(`\n${NO_CHROMIUM}\n`);
}
