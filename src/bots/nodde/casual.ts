import type { Card } from "../../games/cards.ts";
import type { Points } from "../../games/nodde/rules.ts";
import { playPoints, TOP_COUNT, valueOf } from "../../games/nodde/scoring.ts";

/** The counts on which any of the sixteen ten-cards would make fifteen, twenty-five or thirty-one. */
const opensToTen = (count: number): boolean => count === 5 || count === 15 || count === 21;

/**
 * The card of someone who pegs what is there, is wary of tens, and keeps low cards for the end. There is none if
 * no card can be played.
 */
export function casualCard(
  points: Points,
  hand: readonly Card[],
  laid: readonly Card[],
  count: number,
): Card | undefined {
  let best: Card | undefined;
  let bestAppeal = -Infinity;
  for (const card of hand) {
    const next = count + valueOf(card);
    if (next > TOP_COUNT) continue;
    if (hand.length === 1) return card;
    const appeal =
      playPoints(points, [...laid, card], next) - (opensToTen(next) ? 0.8 : 0) + valueOf(card) / 20;
    if (appeal > bestAppeal) [best, bestAppeal] = [card, appeal];
  }
  return best;
}
