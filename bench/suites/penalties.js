import { teetotum } from "../processes.js";
import { isExact, reference } from "../reference.js";
import { megabytes, seconds, table, verdict } from "../report.js";

export const about = "Farkle with penalties, against the published odds";
export const byNameOnly = true;

export function run() {
  const work = "odds farkle-facebook --exact";
  const { value } = reference.published.find(({ what }) => what.startsWith("farkle-facebook"));
  const { json, ...result } = teetotum(`${work} --json`);
  const answer = verdict(work, isExact(json) && Math.abs(json.win[0] - value) <= 1e-5);
  table(
    ["Work", "Answer", "First seat", "Time", "Memory"],
    [[`\`${work}\``, answer, json.win[0].toFixed(9), seconds(result.seconds), megabytes(result.bytes)]],
  );
}
