import { teetotum } from "../processes.js";
import { isRight } from "../reference.js";
import { megabytes, seconds, table, target, verdict } from "../report.js";

export const about = "the largest tables that are solved, of 10 and 91 million positions";
export const byNameOnly = true;

const GAMES = 1_000_000;

/** No other solver has given these odds, so they are held to a simulation: within twice its 95% interval. */
function agreesWithPlay(game, { win }) {
  const played = teetotum(`simulate ${game} --games ${GAMES} --seed 1 --json`).json;
  return win.every((chance, seat) => Math.abs(chance - played.win[seat]) <= 2 * played.error);
}

export function run() {
  const rows = ["lcr-classic --players 8", "lcr --players 6"].map((game) => {
    const work = `odds ${game} --exact`;
    const { json, bytes, ...solved } = teetotum(`${work} --json`);
    const chances = json.win.map((chance) => chance.toFixed(9)).join(", ");
    console.log(
      `${game}: ${chances}; ${json.turns.mean.toFixed(6)} turns; error ${json.error.toPrecision(2)}\n`,
    );
    const answer = verdict(work, isRight(json) && agreesWithPlay(game, json));
    return [
      `\`${work}\``,
      answer,
      seconds(solved.seconds),
      megabytes(bytes),
      target(work, "8 GB", !(bytes >= 8e9)),
    ];
  });
  table(["Work", "Answer", "Time", "Memory", "Under"], rows);
}
