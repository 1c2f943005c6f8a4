import { maxBy, sum } from "../../core/lists.ts";
import { type Card, without } from "../../games/cards.ts";
import type { ThirtyOneRules } from "../../games/thirty-one/rules.ts";
import { BEST, valueOf, worthOf } from "../../games/thirty-one/scoring.ts";
import type { ThirtyOneMove, ThirtyOneView } from "../../games/thirty-one/state.ts";

/** A card on the pile is taken if it adds this much. */
const WORTH_TAKING = 4;

/** Of the discards that leave the best hand, the lowest card. */
function bestDiscard(rules: ThirtyOneRules, hand: readonly Card[], taken: Card | null): Card {
  const allowed = hand.filter((card) => card !== taken);
  return maxBy(allowed, (card) => worthOf(rules, without(hand, card)) - valueOf(card) / 100);
}

/** Less will do early in a deal. A pot takes more the more hands there are to beat; a life is safer in a crowd. */
function enoughToKnock({ scoring }: ThirtyOneRules, { live, turns }: ThirtyOneView): number {
  const players = sum(live.map(Number));
  const round = Math.floor(turns.length / players);
  const crowd = scoring === "pot" ? Math.min(players - 2, 4) : -Math.min(players - 2, 2);
  return Math.min(21 + 2 * round, 27) + Math.min(crowd, round > 1 ? 2 : 4);
}

export function casualMove(rules: ThirtyOneRules, view: ThirtyOneView): ThirtyOneMove {
  const { hand, pile, knocker } = view;
  if (view.phase === "discard") return { type: "discard", card: bestDiscard(rules, hand, view.taken) };
  const [worth, offered] = [worthOf(rules, hand), pile.at(-1)!];
  const four = [...hand, offered];
  const improved = worthOf(rules, without(four, bestDiscard(rules, four, offered)));
  if (improved === BEST) return { type: "take" };
  if (knocker === null && worth >= enoughToKnock(rules, view)) return { type: "knock" };
  return { type: improved - worth >= (worth > 21 ? 2 : WORTH_TAKING) ? "take" : "draw" };
}
