import { join } from "node:path";
import { inScratch, isOnPath, pathOf, teetotum, timed } from "../processes.js";
import { isExact, reference } from "../reference.js";
import { megabytes, seconds, table, target, times, verdict } from "../report.js";

export const about = "best play for two against a native solver, and the reference odds";

const TARGETS = {
  "odds farkle-simple": ["5×", (ratio) => ratio >= 5],
  "odds farkle": ["1×, 500 MB", (ratio, bytes) => ratio >= 1 && !(bytes >= 5e8)],
};

function runBaseline(folder) {
  const program = join(folder, "farkle");
  timed("cc", ["-O3", "-march=native", pathOf("baselines/farkle.c"), "-lm", "-o", program]);
  return timed(program, []);
}

export function run() {
  const baseline = isOnPath("cc") && inScratch(runBaseline);
  if (!baseline)
    console.log("There is no C compiler on the PATH as `cc`, so there is nothing to compare with.\n");
  const rows = reference.farkle.map(({ rules: { extends: preset, ...keys }, firstSeat, bestPlay }) => {
    const work = ["odds", preset, ...Object.entries(keys).map((entry) => `--set ${entry.join("=")}`)].join(
      " ",
    );
    const ours = teetotum(`${work} --exact --json`);
    const lastPlace = 10 ** -String(bestPlay ?? firstSeat).split(".")[1].length;
    const answer = verdict(
      work,
      isExact(ours.json) && Math.abs(ours.json.win[0] - (bestPlay ?? firstSeat)) <= lastPlace + 1e-9,
    );
    const [words, isMet] = (baseline && TARGETS[work]) || [];
    const ratio = baseline.seconds / ours.seconds;
    const against = words ? [times(ratio), target(work, words, isMet(ratio, ours.bytes))] : ["", ""];
    return [`\`${work}\``, answer, seconds(ours.seconds), megabytes(ours.bytes), ...against];
  });
  if (baseline) {
    const { firstSeat } = reference.farkle.find(({ rules }) => rules.extends === "farkle-simple");
    const answer = verdict("farkle.c", Math.abs(Number(baseline.stdout) - firstSeat) < 1e-8);
    rows.unshift([
      "`farkle.c`, on `farkle-simple`",
      answer,
      seconds(baseline.seconds),
      megabytes(baseline.bytes),
      "",
      "",
    ]);
  }
  table(["Work", "Answer", "Time", "Memory", "Faster by", "Target"], rows);
}
