// The search meets millions of hands, so it knows a card by its place in the deck and looks worths up.
import { DECK } from "../../games/cards.ts";
import type { ThirtyOneRules } from "../../games/thirty-one/rules.ts";
import { worthOf } from "../../games/thirty-one/scoring.ts";

const CARDS = DECK.length;
export const HANDS = (CARDS * (CARDS - 1) * (CARDS - 2)) / 6;

/** The three cards of hand n, from 3n on. */
export const HAND_CARDS = new Uint8Array(3 * HANDS);
const numbers = new Uint16Array(CARDS ** 3);
const cell = (a: number, b: number, c: number): number => (a * CARDS + b) * CARDS + c;

for (let a = 0, hand = 0; a < CARDS; a++) {
  for (let b = 0; b < a; b++) {
    for (let c = 0; c < b; c++, hand++) {
      HAND_CARDS.set([a, b, c], 3 * hand);
      numbers[cell(a, b, c)] = numbers[cell(b, c, a)] = numbers[cell(c, a, b)] = hand;
      numbers[cell(a, c, b)] = numbers[cell(c, b, a)] = numbers[cell(b, a, c)] = hand;
    }
  }
}

/** The number of the hand that three different cards make, in any order. */
export const handOf = (a: number, b: number, c: number): number => numbers[cell(a, b, c)];

/** Each hand's worth, by its number. */
export const worthTable = (rules: ThirtyOneRules): Float32Array =>
  new Float32Array(HANDS).map((_, hand) =>
    worthOf(rules, [
      DECK[HAND_CARDS[3 * hand]],
      DECK[HAND_CARDS[3 * hand + 1]],
      DECK[HAND_CARDS[3 * hand + 2]],
    ]),
  );

/** The most that the hand a, b, c can be worth with another card in place of one of them. */
export const bestWith = (worths: Float32Array, a: number, b: number, c: number, card: number): number =>
  Math.max(worths[handOf(card, b, c)], worths[handOf(a, card, c)], worths[handOf(a, b, card)]);
