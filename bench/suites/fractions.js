import Fraction from "fraction.js";
import { teetotum } from "../processes.js";
import { megabytes, seconds, table, verdict } from "../report.js";

export const about = "odds in lowest terms, checked against the solver's decimals";

const GAMES = ["dreidel-classic --set hand=20", "dreidel-classic --set hand=30", "lcr", "orchard"];

/** Rounded first, because `valueOf` cannot take terms too long for a double. */
const decimal = (text) => new Fraction(text).round(14).valueOf();

export function run() {
  const rows = GAMES.map((game) => {
    const work = `odds ${game} --fractions`;
    const { json, ...result } = teetotum(`${work} --json`);
    const { win, turns } = json.fractions;
    const agrees =
      Math.abs(decimal(win[0]) - json.win[0]) <= 1e-9 &&
      Math.abs(decimal(turns) / json.turns.mean - 1) <= 1e-8;
    return [
      `\`${work}\``,
      verdict(work, agrees),
      turns.split("/").at(-1).length,
      seconds(result.seconds),
      megabytes(result.bytes),
    ];
  });
  table(["Work", "Answer", "Digits under the mean length", "Time", "Memory"], rows);
}
