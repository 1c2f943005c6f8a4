// Every Farkle bot is a way of valuing a turn. Choosing from those values is the same for all, and is here.
import { maxBy } from "../../core/lists.ts";
import type { FarkleRules } from "../../games/farkle/rules.ts";
import { keepsOf } from "../../games/farkle/scoring.ts";
import { leastBank, mustThrowOn } from "../../games/farkle/standings.ts";
import type { FarkleMove, FarkleState, Standings } from "../../games/farkle/state.ts";
import { diceLeft } from "../../games/farkle/throws.ts";

/** What it is worth to the mover, in any unit, to throw on or to bank with some points in hand. */
export interface TurnValues {
  roll(turn: number, left: number): number;
  bank(turn: number): number;
}

export type Strategy = (standings: Standings) => TurnValues;

/** Whether to bank after setting dice aside. Of equals, banking is the quicker. */
export const banks = (
  rules: FarkleRules,
  values: TurnValues,
  least: number,
  turn: number,
  left: number,
): boolean => turn >= least && !mustThrowOn(rules, left) && values.bank(turn) >= values.roll(turn, left);

/** The worth of having set dice aside, with the better of rolling and banking to follow. */
export const worth = (
  rules: FarkleRules,
  values: TurnValues,
  least: number,
  turn: number,
  left: number,
): number => (banks(rules, values, least, turn, left) ? values.bank(turn) : values.roll(turn, left));

export function chooseBy(rules: FarkleRules, strategy: Strategy, view: FarkleState): FarkleMove {
  const { phase, turn, left, table } = view;
  const [values, least] = [strategy(view), leastBank(rules, view.totals[view.mover])];
  if (phase === "offer")
    return { kind: values.roll(turn, left) > values.roll(0, rules.dice) ? "piggyback" : "fresh" };
  if (phase === "decide") return { kind: banks(rules, values, least, turn, left) ? "bank" : "roll" };
  const { dice } = maxBy(keepsOf(rules, table), ({ dice, points }) =>
    worth(rules, values, least, turn + points, diceLeft(rules, left, dice.length)),
  );
  return { kind: "keep", dice };
}
