// The play that makes the most points in a turn on average, whatever the totals.
import { range, sum } from "../../core/lists.ts";
import type { FarkleRules } from "../../games/farkle/rules.ts";
import { STEP } from "../../games/farkle/scoring.ts";
import { mustThrowOn } from "../../games/farkle/standings.ts";
import { oddsOfThrow } from "../../games/farkle/throws.ts";
import { type Caution, cautionOf } from "./caution.ts";
import type { TurnValues } from "./values.ts";

/** The rows that hot dice add, on average, for a player who then takes no risk. */
function cautiousGain({ throws, hotRisk }: Caution): number {
  for (let gain = 0; ;) {
    const next = sum(
      throws.map(({ chance, safe, hot }) => chance * Math.max(safe, hot && (1 - hotRisk) * hot + gain)),
    );
    if (next <= gain) return gain;
    gain = next;
  }
}

/** Mean points, for a turn that obeys `minBank` and `hotDice`. */
export function meanTurn(rules: FarkleRules): TurnValues {
  const { dice } = rules;
  const [caution, least] = [cautionOf(rules), Math.max(1, rules.minBank / STEP)];
  const [counts, gain] = [range(dice).map((i) => i + 1), cautiousGain(caution)];
  const odds = counts.map((count) => oddsOfThrow(rules, count));
  const cautious = (row: number, left: number): number =>
    left < dice ? row : (1 - caution.hotRisk) * row + gain;

  // What throwing is worth in each row under `top`, from which caution is best.
  let [top, rolls] = [0, new Float64Array()];

  function worth(row: number, left: number): number {
    if (row >= top) return cautious(row, left);
    const rolled = rolls[row * dice + left - 1];
    return row < least || mustThrowOn(rules, left) ? rolled : Math.max(row, rolled);
  }

  function roll(row: number, count: number): number {
    const { classes, ways } = odds[count - 1];
    let total = 0;
    for (const { offers, weight } of classes) {
      let best = 0;
      for (const { points, left } of offers) best = Math.max(best, worth(row + points / STEP, left));
      total += weight * best;
    }
    return total / ways;
  }

  // A risk costs more with every row and gains no more, so a row where none pays has none above it.
  const riskPays = (row: number): boolean =>
    counts.some((left) => roll(row, left) > cautious(row, left) * (1 + 1e-12));
  let rows = least;
  while (riskPays(rows)) rows = Math.ceil(1.1 * rows);
  [top, rolls] = [rows, new Float64Array(rows * dice)];
  for (let row = top - 1; row >= 0; row--)
    for (const left of counts) rolls[row * dice + left - 1] = roll(row, left);

  return {
    roll: (turn, left) =>
      STEP * (turn / STEP < top ? rolls[(turn / STEP) * dice + left - 1] : roll(turn / STEP, left)),
    bank: (turn) => turn,
  };
}
