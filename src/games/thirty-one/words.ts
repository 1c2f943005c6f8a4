import type { Seat } from "../../core/game.ts";
import { indicesOf } from "../../core/lists.ts";
import { counted, grouped, listed } from "../../core/text.ts";
import type { Board, Gloss, Words } from "../../core/words.ts";
import { bySuit, type Card, cardLabel, cardLabels, HAND_SIZE } from "../cards.ts";
import { worthKey } from "./explain.ts";
import { stakeOf } from "./rules.ts";
import { BEST, worthOf } from "./scoring.ts";
import { bestHands, liveSeats } from "./standings.ts";
import type { PastDeal, ThirtyOneEvent, ThirtyOneGame, ThirtyOneView } from "./state.ts";

const inOrder = (cards: readonly Card[]): string => cardLabels(cards.toSorted(bySuit));

/** What to type for a deal of real cards. */
const example = (hands: number): string =>
  ["25", "28k", 18, 21, 30, 19, 24, 27, 20].slice(0, hands).join(" ");

export function words(
  { rules, players }: ThirtyOneGame,
  names: readonly string[],
): Words<ThirtyOneEvent, ThirtyOneView> {
  const stake = stakeOf(rules);
  const named = (seats: readonly Seat[]): string => listed(seats.map((seat) => names[seat]));
  const withWorth = (hand: readonly Card[]): string =>
    hand.length === HAND_SIZE ? `${inOrder(hand)}, worth ${worthOf(rules, hand)}` : inOrder(hand);

  function showing({ ending, hands, worths, knocker }: PastDeal): string {
    const cause = {
      "thirty-one": "Thirty-one! Hands are shown",
      knock: "Hands are shown",
      stock: "The stock is empty, so hands are shown",
      limit: `After ${counted(rules.turnLimit, "turn")}, hands are shown`,
      points: "Hands are shown",
    }[ending];
    const shown = indicesOf(worths, (worth) => worth !== null).map((seat) => {
      const aside = ending === "points" ? seat === knocker && "knocked" : inOrder(hands[seat]);
      return `${names[seat]} ${worths[seat]}${aside ? ` (${aside})` : ""}`;
    });
    return `${cause}: ${shown.join(", ")}`;
  }

  function livesLost({ changes, worths, knocker }: PastDeal): string {
    const losers = indicesOf(changes, (change) => change < 0);
    if (losers.length === 0) {
      return worths.includes(BEST)
        ? "Nobody loses a life"
        : "All would go out together, so nobody loses a life";
    }
    const alone = losers.length === 1;
    if (worths.includes(BEST)) return `${named(losers)} ${alone ? "loses a life" : "each lose a life"}`;
    if (losers[0] === knocker) {
      return `${names[knocker]} knocked but is lowest, and loses ${changes[knocker] === -2 ? "two lives" : "their last life"}`;
    }
    const lose = `${named(losers)} ${alone ? "is lowest, and loses a life" : "are lowest, and each lose a life"}`;
    const spared = knocker !== null && worths[knocker] === worths[losers[0]];
    return spared ? `${lose}; ${names[knocker]} ties, but is safe for having knocked` : lose;
  }

  function winnings({ worths, changes }: PastDeal, pot: number): string {
    const best = bestHands(worths);
    if (stake === "deals") return `${named(best)} ${best.length === 1 ? "wins" : "share"} the deal`;
    const prize = grouped(changes[best[0]]);
    if (best.length === 1) return `${named(best)} takes the pot of ${prize}`;
    return `${named(best)} split the pot, ${prize} each${pot > 0 ? `, leaving ${grouped(pot)}` : ""}`;
  }

  function tell(event: ThirtyOneEvent): string | undefined {
    switch (event.type) {
      case "shuffle":
        return `${names[event.dealer]} deals`;
      case "ante": {
        const who = event.seats.length === players ? "Everyone puts" : `${named(event.seats)} each put`;
        return `${who} ${grouped(rules.ante)} in the pot, making ${grouped(event.pot)}`;
      }
      case "deal":
        return undefined;
      case "receive":
        if (event.hand.length > HAND_SIZE) return `${names[event.seat]} gets ${cardLabel(event.card)}`;
        return event.hand.length === HAND_SIZE
          ? `${names[event.seat]} is dealt ${withWorth(event.hand)}`
          : undefined;
      case "turn-up":
        return `${cardLabel(event.card)} starts the pile`;
      case "draw":
        return `${names[event.seat]} draws from the stock`;
      case "take":
        return `${names[event.seat]} takes ${cardLabel(event.card)} from the pile`;
      case "discard":
        return `${names[event.seat]} discards ${cardLabel(event.card)}`;
      case "knock":
        return `${names[event.seat]} knocks: one more turn for everyone else`;
      case "stand":
        return `${names[event.seat]} stands pat`;
      case "reveal":
        return showing(event);
      case "settle":
        return stake === "lives" ? livesLost(event) : winnings(event, event.pot);
      case "out":
        return `${names[event.seat]} ${stake === "lives" ? "has no lives left" : "cannot pay the ante"}, and is out`;
    }
  }

  function noteOn(view: ThirtyOneView, seat: Seat): string | undefined {
    if (!view.live[seat]) return "out";
    const own = seat === view.seat;
    const notes = [
      own && withWorth(view.hand),
      !own && view.known[seat].length > 0 && `took ${inOrder(view.known[seat])}`,
      seat === view.knocker && "knocked",
      seat === view.dealer && view.phase !== "over" && "dealer",
    ];
    return notes.filter(Boolean).join(", ") || undefined;
  }

  function middle({ phase, deals, pot, pile, held, stock }: ThirtyOneView): string[] {
    const deal = grouped(phase === "over" ? deals : deals + 1);
    const top = pile.length > 0 ? cardLabel(pile.at(-1)!) : "empty";
    return [
      rules.scoring === "pot" ? `Deal ${deal} of ${grouped(rules.deals)}` : `Deal ${deal}`,
      ...(stake === "counters" ? [`Pot: ${grouped(pot)}`] : []),
      ...(held.some(Boolean) ? [`Pile: ${top}`, `Stock: ${counted(stock, "card")}`] : []),
    ];
  }

  const board = (view: ThirtyOneView): Board => ({
    unit: stake,
    seats: view.scores.map((score, seat) => ({ score, note: noteOn(view, seat) })),
    middle: middle(view),
  });

  function prompt(view: ThirtyOneView, real: boolean): string {
    const { phase, mover, dealer, knocker, pile } = view;
    if (phase === "draw") return `${names[mover]} to draw a card`;
    if (phase === "discard") return `${names[mover]} to discard`;
    if (phase === "choose") {
      const options = `draw, take ${cardLabel(pile.at(-1)!)} or ${knocker === null ? "knock" : "stand"}`;
      return `${names[mover]} to ${options}${knocker === null ? "" : ", in a last turn"}`;
    }
    if (!real) return `${names[dealer]} to deal`;
    const order = liveSeats(view).map((seat) => names[seat]);
    return `${names[dealer]} to deal. Afterwards, give the hand's worth for ${order.join(", then ")}, with k after the knocker's (such as ${example(order.length)})`;
  }

  const typing = (real: boolean): Gloss[] =>
    real
      ? [
          [
            example(players),
            `what each hand was worth, in the order ${names.join(", ")}, leaving out anyone who is out; k marks the knocker`,
          ],
        ]
      : [
          ["draw, d", "draw from the stock"],
          ["take, t", "take the top of the pile"],
          ["5h, 10d, Q♠", "discard that card"],
          ["knock, k", "keep your hand, and give the others one last turn"],
          ["stand, s", "keep your hand, after a knock"],
        ];

  return { tell, prompt, board, key: worthKey(rules), typing };
}
