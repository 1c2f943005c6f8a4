// Installs and builds, each only when stale, so that `npm start` and `npm test` need no other step.
// `node scripts/prepare.js kernels bundle` runs only the steps named.
import { execSync } from "node:child_process";
import { createHash } from "node:crypto";
import { existsSync, mkdirSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { fileURLToPath } from "node:url";

process.chdir(join(dirname(fileURLToPath(import.meta.url)), ".."));

const readJson = (path) => (existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined);

function installed() {
  const { packages } = readJson("package-lock.json");
  return Object.keys({ ...packages[""].dependencies, ...packages[""].devDependencies })
    .map((name) => `node_modules/${name}`)
    .every((folder) => readJson(`${folder}/package.json`)?.version === packages[folder].version);
}

const filesIn = (path) =>
  statSync(path).isDirectory() ? readdirSync(path).flatMap((name) => filesIn(`${path}/${name}`)) : [path];

function fingerprint(files) {
  const hash = createHash("sha256");
  for (const file of files.sort()) hash.update(file).update(readFileSync(file));
  return hash.digest("hex");
}

if (!installed()) {
  // The flags undo what a global install or NODE_ENV=production would pass down; stdout stays clean for `npm pack`.
  execSync("npm ci --include=dev --global=false --ignore-scripts --dry-run=false", {
    stdio: ["ignore", 2, 2],
  });
}

const { steps } = await import("./steps.js");
const wanted = process.argv.slice(2);
mkdirSync("dist", { recursive: true });
for (const step of steps.filter(({ name }) => wanted.length === 0 || wanted.includes(name))) {
  const sources = filesIn("src").filter((file) => step.reads.test(file));
  const current = fingerprint([...sources, ...filesIn("scripts"), "package.json", "package-lock.json"]);
  const stamp = `dist/.${step.name}.stamp`;
  if (readJson(stamp) === current && step.writes(sources).every(existsSync)) continue;
  console.error(`Building ${step.name}…`);
  await step.run(sources);
  writeFileSync(stamp, JSON.stringify(current));
}
