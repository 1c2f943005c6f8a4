import { node, teetotum } from "../processes.js";
import { megabytes, table, target, times } from "../report.js";

export const about = "how soon a quick command answers, against Node doing nothing";

const RUNS = 21;

export function run() {
  const bare = node(["-e", "0"], RUNS);
  const cells = ({ seconds, bytes }) => [
    `${Math.round(1000 * seconds)} ms`,
    megabytes(bytes),
    times(seconds / bare.seconds),
  ];
  const rows = ["games", "rules dreidel", "odds dreidel"].map((work) => {
    const result = teetotum(work, RUNS);
    const goal = work === "games" ? target(work, "3×", result.seconds < 3 * bare.seconds) : "";
    return [`\`${work}\``, ...cells(result), goal];
  });
  table(["Work", "Time", "Memory", "Against Node", "Under"], [["`node -e 0`", ...cells(bare), ""], ...rows]);
}
