import { teetotum } from "../processes.js";
import { isRight } from "../reference.js";
import { megabytes, seconds, table, target, times, verdict } from "../report.js";

export const about = "what one more player costs";

const CASES = [
  ["lcr", 5],
  ["dreidel", 5],
  ["lcr-classic", 7],
];

export function run() {
  const rows = CASES.map(([game, players]) => {
    const work = `odds ${game} --players ${players} --exact`;
    const smaller = teetotum(`odds ${game} --players ${players - 1} --json`, 3);
    const larger = teetotum(`${work} --json`);
    const ratio = larger.seconds / smaller.seconds;
    const goal = target(work, "100×, 2 GB", ratio <= 100 && !(larger.bytes >= 2e9));
    const answer = verdict(work, isRight(larger.json));
    return [`\`${work}\``, answer, seconds(larger.seconds), megabytes(larger.bytes), times(ratio), goal];
  });
  table(["Work", "Answer", "Time", "Memory", "Against one player fewer", "At most"], rows);
}
