// Every sample in the manual runs, and every link in it leads somewhere.
import { spawnSync } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, readFileSync, symlinkSync } from "node:fs";
import { dirname, join, resolve } from "node:path";
import { describe, expect, test } from "vitest";
import { parseRules } from "../../src/index.ts";
import { folderWith, teetotum } from "../support/cli.ts";

const pages = [
  "README.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

/** Servers do not end, and the largest tables belong to the benchmark. */
const isQuick = (command) => !/ serve|--exact|hand=20|[|>]/.test(command);

describe.each(pages)("%s", (page) => {
  const text = readFileSync(page, "utf8");
  const blocks = (language) =>
    [...text.matchAll(new RegExp(`\`\`\`${language}\\n([^]*?)\`\`\``, "g"))].map(([, code]) => code);
  const cwd = folderWith();
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(resolve("."), join(cwd, "node_modules/teetotum"));
  symlinkSync(resolve("examples"), join(cwd, "examples"));

  test("links", () => {
    const targets = [...text.matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
    expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
  });

  const commands = blocks("sh")
    .flatMap((code) => code.match(/^teetotum [^#\n]*/gm) ?? [])
    .filter(isQuick);
  test.each(commands)("%s", (command) => {
    const words = command.match(/"[^"]*"|\S+/g).map((word) => word.replaceAll('"', ""));
    const { status, stderr } = teetotum(words.slice(1), { cwd });
    expect(status, stderr).toBe(0);
  });

  test.each(blocks("js"))("program %#", (code) => {
    const { status, stderr } = spawnSync(process.execPath, ["--input-type=module", "-e", code], {
      cwd,
      encoding: "utf8",
    });
    expect(status, stderr).toBe(0);
  });

  test.each(blocks("yaml").filter((code) => code.includes("extends:")))("rules file %#", (code) => {
    expect(parseRules(code).title).toBeTruthy();
  });
});
