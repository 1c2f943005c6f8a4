import { maxBy } from "../../core/lists.ts";
import type { Card } from "../../games/cards.ts";
import type { Points } from "../../games/nodde/rules.ts";
import { playable, playPoints, valueOf } from "../../games/nodde/scoring.ts";

/** The counts on which any of the sixteen ten-cards would make fifteen, twenty-five or thirty-one. */
const opensToTen = (count: number): boolean => count === 5 || count === 15 || count === 21;

/** How a card looks to someone who pegs what is there, is wary of tens, and keeps low cards for the end. */
export function appeal(points: Points, laid: readonly Card[], count: number, card: Card): number {
  const next = count + valueOf(card);
  return playPoints(points, [...laid, card], next) - (opensToTen(next) ? 0.8 : 0) + valueOf(card) / 20;
}

export const casualCard = (
  points: Points,
  hand: readonly Card[],
  laid: readonly Card[],
  count: number,
): Card => maxBy(playable(hand, count), (card) => appeal(points, laid, count, card));
