import type { FarkleRules } from "../../games/farkle/rules.ts";
import { keepsOf } from "../../games/farkle/scoring.ts";
import type { FarkleMove, FarkleState } from "../../games/farkle/state.ts";
import { offersOf } from "../../games/farkle/throws.ts";
import { Outlook, type Strategy } from "../../solve/farkle/values.ts";

/** The move that a strategy values most. */
export function chooseBy(rules: FarkleRules, strategy: Strategy, view: FarkleState): FarkleMove {
  const { phase, turn, left, table } = view;
  const outlook = new Outlook(rules, strategy, view);
  if (phase === "offer") return { kind: outlook.piggybacks(turn, left) ? "piggyback" : "fresh" };
  if (phase === "decide") return { kind: outlook.banks(turn, left) ? "bank" : "roll" };
  return { kind: "keep", dice: keepsOf(rules, table)[outlook.keeps(turn, offersOf(rules, table))].dice };
}
