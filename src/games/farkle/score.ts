import { InputError } from "../../core/errors.ts";
import type { Score, ScoreQuery } from "../../core/family.ts";
import { isRefusal } from "../../core/game.ts";
import { grouped, listed } from "../../core/text.ts";
import { type Dice, parseDice } from "../dice.ts";
import type { FarkleRules } from "./rules.ts";
import { diceInWords, type Keep, keepsOf } from "./scoring.ts";

/** What a keep is made of: "three 2s and two 5s". */
export function keepInWords({ groups }: Keep): string {
  const singles = groups.flatMap(({ dice }) => (dice.length === 1 ? dice : []));
  return listed([
    ...groups.filter(({ dice }) => dice.length > 1).map(({ name }) => name),
    ...[...new Set(singles)].map((face) => diceInWords(singles.filter((die) => die === face))),
  ]);
}

/** One throw as people type it. Throws an `InputError` if these rules have no such throw. */
export function readThrow(rules: FarkleRules, text: string): Dice {
  const dice = parseDice(text);
  if (isRefusal(dice)) throw new InputError(dice.refused);
  if (dice.length > rules.dice)
    throw new InputError(`${rules.title} is played with ${rules.dice} dice, and that is ${dice.length}.`);
  return dice;
}

export function score(rules: FarkleRules, { hand = "", turnUp, played }: ScoreQuery): Score {
  if (turnUp !== undefined || played !== undefined)
    throw new InputError(`${rules.title} has no cards to turn up or play. Give the dice, such as 1 5 5.`);
  const keeps = keepsOf(rules, readThrow(rules, hand));
  const why = keeps.map(
    (keep, i) =>
      `${i === 0 ? "Keep" : "Or"} ${keep.dice.join(" ")} for ${grouped(keep.points)}: ${keepInWords(keep)}`,
  );
  return {
    points: keeps.at(0)?.points ?? 0,
    keeps: keeps.map(({ dice, points }) => ({ dice, points })),
    why: keeps.length > 0 ? why : ["A farkle: none of these dice score."],
  };
}
