// The table in docs/odds.md. EXACT_SECONDS=300 also solves every game whose estimate is within that time.
import { teetotum } from "../processes.js";
import { table } from "../report.js";

export const about = "odds and lengths for every preset and 2 to 6 players";
export const byNameOnly = true;

const patience = Number(process.env.EXACT_SECONDS ?? 0);

const percent = (chance, digits) => (100 * chance).toFixed(digits);

function oddsOf(game, players) {
  // The co-operative Cherry-O needs ten cherries a bucket.
  const enough = game === "cherry-o-coop" && players > 4 ? ` --set pot=${10 * players}` : "";
  const work = `odds ${game} --players ${players}${enough} --json`;
  const quick = teetotum(work).json;
  return quick.exactCost?.seconds <= patience ? teetotum(`${work} --exact`).json : quick;
}

function rowOf({ game, players, method, win, noWinner, turns, error, bots }) {
  const digits = method === "exact" ? 2 : 1;
  const isTogether = win.reduce((a, b) => a + b, noWinner) > 1.01;
  const chances = isTogether
    ? `${percent(win[0], digits)} together`
    : win.map((each) => percent(each, digits)).join(" ");
  return [
    `\`${game}\``,
    players,
    chances,
    noWinner >= 5e-5 ? percent(noWinner, 2) : "",
    turns.mean.toFixed(digits - 1),
    `${turns.simulatedGames ? "~" : ""}${turns.p90}`,
    method === "exact" ? method : `simulated ±${percent(error, 1)}${bots ? `, ${bots[0]}` : ""}`,
  ];
}

export function run() {
  const rows = teetotum("games --json").json.flatMap(({ id, players: { fewest, most } }) =>
    [2, 3, 4, 5, 6]
      .filter((count) => count >= fewest && count <= most)
      .map((count) => rowOf(oddsOf(id, count))),
  );
  table(
    ["Preset", "Players", "Each seat's chance, %", "Nobody, %", "Mean turns", "9 in 10 within", "Method"],
    rows,
  );
}
