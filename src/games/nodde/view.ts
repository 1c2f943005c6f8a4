// What a seat may see of a state, and the states that agree with what it sees.
import type { Random } from "../../core/chance.ts";
import type { Seat } from "../../core/game.ts";
import { type Card, deckWithout, someOf } from "../cards.ts";
import type { NoddeRules } from "./rules.ts";
import { countOf, playable, showScorer, valueOf } from "./scoring.ts";
import { type NoddeState, type NoddeTable, type NoddeView, playedBy } from "./state.ts";

const tableOf = (table: NoddeTable): NoddeTable => ({
  pegs: table.pegs,
  gained: table.gained,
  dealer: table.dealer,
  turnUp: table.turnUp,
  shows: table.shows,
  played: table.played,
  laid: table.laid,
  above: table.above,
  mover: table.mover,
  last: table.last,
  winner: table.winner,
});

export const viewOf = (state: NoddeState, seat: Seat | null): NoddeView =>
  Object.assign(tableOf(state), {
    seat,
    hand: seat === null ? [] : state.hands[seat],
    held: state.hands.map(({ length }) => length),
    count: countOf(state.laid),
  });

export const unseenIn = ({ hand, played, turnUp }: NoddeView): Card[] =>
  deckWithout(
    hand,
    played.map(({ card }) => card),
    turnUp ? [turnUp] : [],
  );

/** Tests whether a seat could hold some cards, given its show and when it could and could not play. */
export function couldHold(
  rules: NoddeRules,
  view: NoddeView,
  seat: Seat,
): (hand: readonly Card[]) => boolean {
  const [scoreShow, played, show] = [showScorer(rules.points), playedBy(view, seat), view.shows[seat]];
  return (hand) =>
    (show === null || scoreShow(played.length > 0 ? [...played, ...hand] : hand, view.turnUp!) === show) &&
    hand.every((card) => valueOf(card) > view.above[seat]) &&
    (seat !== view.mover || playable(hand, view.count).length > 0);
}

/** Draws each hand until it fits, and starts again if two share a card, so all deals that fit are equally likely. */
export function imagine(rules: NoddeRules, view: NoddeView, random: Random): NoddeState {
  const unseen = unseenIn(view);
  const tests = view.held.map((_, seat) => couldHold(rules, view, seat));
  function guess(seat: Seat): Card[] {
    for (;;) {
      const hand = someOf(unseen, view.held[seat], random);
      if (tests[seat](hand)) return hand;
    }
  }
  for (;;) {
    const hands = view.held.map((_, seat) => (seat === view.seat ? view.hand : guess(seat)));
    const cards = hands.flat();
    if (new Set(cards).size === cards.length) return { ...tableOf(view), hands };
  }
}
