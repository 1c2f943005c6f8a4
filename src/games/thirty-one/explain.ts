import { counted } from "../../core/text.ts";
import type { Gloss, Section } from "../../core/words.ts";
import { stakeOf, type ThirtyOneRules } from "./rules.ts";
import { BEST } from "./scoring.ts";

export const worthKey = ({ trips }: ThirtyOneRules): Gloss[] => [
  ["Ace", "11"],
  ["King, queen, jack", "10"],
  ["Other cards", "their number"],
  ...(trips === undefined ? [] : [["Three of a kind", `${trips} for the hand`] as const]),
];

function aim(rules: ThirtyOneRules): string[] {
  const deals = counted(rules.deals, "deal");
  switch (stakeOf(rules)) {
    case "counters":
      return [
        `Be the richest after ${deals}, or when fewer than two can pay. Equals share the win.`,
        `Everyone starts with ${counted(rules.purse, "counter")}, and before each deal puts ${counted(rules.ante, "counter")} in the pot. Whoever cannot is out.`,
        "The best hand takes the pot. Equal hands split it, and what does not divide stays for the next deal.",
      ];
    case "deals":
      return [
        `There is no betting. After ${deals}, whoever has won or shared the most of them wins.`,
        "The best hand wins a deal, and equal hands share it.",
      ];
    case "lives":
      return [
        `Be the last one alive. Everyone starts with ${counted(rules.lives, "life", "lives")}.`,
        "The lowest hands lose a life each. A knocker who is lowest alone loses two, and one who ties for lowest loses none.",
        `After a ${BEST}, everyone without ${BEST} loses one life, and nothing else is lost.`,
        "If all who are left would go out together, nobody loses any.",
      ];
  }
}

export const explain = (rules: ThirtyOneRules): Section[] => [
  { heading: "The aim", lines: aim(rules) },
  {
    heading: "A hand",
    lines: ["Three cards are worth their best total in one suit."],
    glosses: worthKey(rules),
  },
  {
    heading: "The deal",
    lines: [
      "The last seat deals first, and the deal moves left, past anyone who is out.",
      "Shuffle 52 cards, give everyone three, and turn one up to start the discard pile. The rest are the stock.",
    ],
  },
  {
    heading: "A turn",
    lines: [
      "From the dealer's left, take turns. Either knock, or draw from the stock or take the top of the pile, and then discard.",
      "A card just taken from the pile may not go straight back.",
    ],
  },
  {
    heading: "Showing the hands",
    lines: [
      "After a knock, each other player has one more turn, to draw and discard or to stand pat. Then hands are shown.",
      `Holding ${BEST}, as dealt or after discarding, ends the deal at once.`,
      `Hands are also shown when a turn ends with the stock empty, or after ${counted(rules.turnLimit, "turn")} of one deal. A knock still counts then.`,
    ],
  },
];
