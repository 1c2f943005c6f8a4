// Packs the project, installs the tarball elsewhere, and uses it as a stranger would.
import assert from "node:assert/strict";
import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, readdirSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";

const PROGRAM = `
import { createGame, Match, odds, type Odds, simulate } from "teetotum";
import { loadRules, nodeResources } from "teetotum/node";

const game = createGame(await loadRules("lcr"), 3);
const exact: Odds = await odds(game, nodeResources());
const played = await simulate(game, { games: 300_000, seed: 1, ...nodeResources({ threads: 2 }) });
if (Math.abs(exact.win[0] - played.win[0]) > 2 * played.error) throw new Error("The odds disagree.");
// @ts-expect-error A move is text.
export const wrong = (): unknown => new Match(game).play(3);
`;

const folder = mkdtempSync(join(tmpdir(), "teetotum-package-"));
const there = { cwd: folder, encoding: "utf8", env: { ...process.env, TEETOTUM_HOME: folder } };
const bin = join(folder, "node_modules/.bin/teetotum");
const json = (command) =>
  JSON.parse(execFileSync(bin, [...command.split(" "), "--json"], { ...there, stdio: "pipe" }));

async function checkServer() {
  const server = spawn(bin, ["serve", "--port", "0"], there);
  try {
    for await (const line of createInterface(server.stdout)) {
      const [address] = /http:\/\/(localhost|127\.0\.0\.1):\d+/.exec(line) ?? [];
      if (!address) continue;
      assert.match(await (await fetch(address)).text(), /<script type="module"/);
      return;
    }
    assert.fail("The server ended without an address.");
  } finally {
    server.kill();
  }
}

try {
  execFileSync("npm", ["pack", "--silent", "--pack-destination", folder]);
  const tarball = join(folder, readdirSync(folder)[0]);
  execFileSync("node_modules/.bin/publint", ["--strict", tarball], { stdio: "inherit" });
  writeFileSync(join(folder, "package.json"), '{ "type": "module" }');
  execFileSync("npm", ["install", "--prefer-offline", "--loglevel=error", tarball], there);

  assert.equal(json("play farkle --bots casual,random --seed 1").over, true);
  assert.equal(json("odds dreidel --players 4").method, "exact");
  await checkServer();

  writeFileSync(join(folder, "program.ts"), PROGRAM);
  const flags = ["--strict", "--module", "nodenext", "--target", "es2022", "program.ts"];
  execFileSync(resolve("node_modules/.bin/tsc"), flags, { ...there, stdio: "inherit" });
  execFileSync(process.execPath, ["program.js"], { ...there, stdio: "inherit" });
  console.log("The package installs, plays, solves, serves and type-checks.");
} finally {
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 });
}
