import type { Seat } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { counted, grouped, listed } from "../../core/text.ts";
import type { Board, Gloss, Words } from "../../core/words.ts";
import { byRank, type Card, cardLabel, cardLabels, HAND_SIZE } from "../cards.ts";
import { scoreKey } from "./explain.ts";
import type { Part } from "./scoring.ts";
import { type NoddeEvent, type NoddeGame, type NoddeView, sideOf } from "./state.ts";

const inOrder = (cards: readonly Card[]): string => cardLabels(cards.toSorted(byRank));

/** "fifteen for 2 and run for 2". */
export const tellParts = (parts: readonly Part[]): string =>
  listed(parts.map(({ name, points }) => `${name} for ${grouped(points)}`));

export function words({ rules, players }: NoddeGame, names: readonly string[]): Words<NoddeEvent, NoddeView> {
  const sideNames = rules.teams ? range(2).map((side) => `${names[side]} and ${names[side + 2]}`) : names;
  const example = [5, 8, 0, 3].slice(0, rules.teams ? 2 : players).join(" ");
  const order = sideNames.join(", then ");

  const pegging = ({ points, total }: { points: number; total: number }, verb = "pegs"): string =>
    points > 0 ? `${verb} ${grouped(points)}, to ${grouped(total)}` : `${verb} nothing`;

  function tell(event: NoddeEvent): string | undefined {
    switch (event.type) {
      case "shuffle":
        return `${names[event.dealer]} deals`;
      case "deal":
        return undefined;
      case "receive":
        return event.hand.length === HAND_SIZE
          ? `${names[event.seat]} is dealt ${inOrder(event.hand)}`
          : undefined;
      case "turn-up":
        return `The turn-up is ${cardLabel(event.card)}`;
      case "knave":
        return `Knave turned up: ${names[event.seat]} ${pegging(event)}`;
      case "reckon": {
        const parts = event.parts.map(
          ({ name, cards, points }) => `${name} (${cardLabels(cards)}) for ${grouped(points)}`,
        );
        return parts.length > 0 ? `${names[event.seat]} has ${listed(parts)}` : undefined;
      }
      case "show":
        return `The show: ${names[event.seat]} ${pegging(event)}`;
      case "play": {
        const lays = `${names[event.seat]} lays ${cardLabel(event.card)}, count ${event.count}`;
        return event.points > 0
          ? `${lays}: ${tellParts(event.parts)}, and pegs to ${grouped(event.total)}`
          : lays;
      }
      case "skip":
        return `${names[event.seat]} cannot play`;
      case "last":
        return `Last card: ${names[event.seat]} ${pegging(event)}`;
      case "recount":
        return "A new count starts";
      case "reveal":
        return `The hands were: ${event.hands.map((hand, seat) => `${names[seat]} ${inOrder(hand)}`).join(", ")}`;
      case "points":
        return `${sideNames[event.seat]} ${pegging(event, rules.teams ? "peg" : "pegs")}`;
    }
  }

  function noteOn(view: NoddeView, seat: Seat): string | undefined {
    const [held, show] = [view.held[seat], view.shows[seat]];
    const notes = [
      held > 0 && (seat === view.seat ? inOrder(view.hand) : counted(held, "card")),
      show !== null && `show of ${grouped(show)}`,
      seat === view.dealer && view.winner === null && "dealer",
      rules.teams && `with ${names[(seat + 2) % players]}`,
    ];
    return notes.filter(Boolean).join(", ") || undefined;
  }

  const board = (view: NoddeView): Board => ({
    unit: "points",
    seats: range(players).map((seat) => ({
      score: view.pegs[sideOf(view, seat)].front,
      note: noteOn(view, seat),
    })),
    middle: [
      `First to ${grouped(rules.target)}`,
      ...(view.turnUp ? [`Turn-up: ${cardLabel(view.turnUp)}`] : []),
      ...(view.laid.length > 0 ? [`Count: ${view.count} (${cardLabels(view.laid)})`] : []),
    ],
  });

  function prompt({ mover, dealer, count }: NoddeView, real: boolean): string {
    if (mover !== null)
      return count > 0 ? `${names[mover]} to lay a card on ${count}` : `${names[mover]} to lead a card`;
    const deals = `${names[dealer]} to deal`;
    return real ? `${deals}. Afterwards, give the deal's points for ${order} (such as ${example})` : deals;
  }

  const typing = (real: boolean): Gloss[] =>
    real ? [[example, `what was pegged in one whole deal by ${order}`]] : [["5h, 10d, Q♠", "lay that card"]];

  return { tell, prompt, board, key: scoreKey(rules.points), typing };
}
