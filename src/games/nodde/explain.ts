import { counted, grouped } from "../../core/text.ts";
import type { Gloss, Section } from "../../core/words.ts";
import type { NoddeRules, Points } from "./rules.ts";
import { TOP_COUNT } from "./scoring.ts";

/** What each combination scores, leaving out those that are switched off. */
export function scoreKey(points: Points): Gloss[] {
  const rows: [term: string, points: number, unit?: string][] = [
    ["Pair", points.pair],
    ["Three of a kind", points.three],
    ["Four of a kind", points.four],
    ["Fifteen", points.fifteen],
    ["Twenty-five", points.twentyFive, " a card"],
    ["Thirty-one", points.thirtyOne, " a card"],
    ["Run of three", points.runOfThree],
    ["Longer run", points.run, " a card"],
    ["Flush", points.flush, " a card, for three or more"],
    ["Knave noddy", points.noddy, ", for holding the knave of the turn-up's suit"],
    ["Knave turned up", points.knave],
    ["Last card", points.last, `, short of ${TOP_COUNT}`],
  ];
  return rows
    .filter(([, value]) => value > 0)
    .map(([term, value, unit = ""]) => [term, grouped(value) + unit]);
}

function aim({ target, teams }: NoddeRules): Section {
  const lines = [
    `Be the first to peg ${counted(target, "point")}. That wins at once, even in the middle of a deal.`,
    ...(teams ? ["Four play, as two sides. Partners sit opposite each other and share a track."] : []),
    "Each track has two pegs. To score, jump the hindmost ahead of the foremost.",
  ];
  return { heading: "The aim", lines };
}

function deal({ points, turnedKnave }: NoddeRules): Section {
  const scorer = turnedKnave === "eldest" ? "eldest" : "the dealer";
  const lines = [
    "Use 52 cards. The ace is low and counts 1, and court cards count 10.",
    "The last seat deals first, and the deal moves left. The player left of the dealer is eldest.",
    "Shuffle, give everyone three cards, and turn one more up.",
    ...(points.knave > 0
      ? [`A knave (a jack) turned up scores ${grouped(points.knave)} for ${scorer}.`]
      : []),
  ];
  return { heading: "The deal", lines };
}

function show(rules: NoddeRules): Section {
  const lines = [
    "From eldest round to the dealer, peg what your three cards make with the turn-up.",
    "Every set that adds up to a scoring total counts, and so does every run of the greatest length that you have.",
    rules.show === "before"
      ? "Say your points, but keep your cards hidden."
      : "The cards that you have laid still count as yours.",
  ];
  return { heading: "The show", lines };
}

function play({ points, recount }: NoddeRules): Section {
  const last =
    points.last > 0
      ? `whoever played last scores ${grouped(points.last)}, unless the count is ${TOP_COUNT}. Then `
      : "";
  const next = recount
    ? "the next player with cards starts a new count, until all cards are gone"
    : "the play is over";
  const lines = [
    `From eldest, take turns to lay a card, adding to a count that may not pass ${TOP_COUNT}. If you can play you must; if not, you are skipped.`,
    "Score for bringing the count exactly to a scoring total, and for what the last cards laid make: a run may lie in any order. The turn-up takes no part.",
    `When nobody can play, ${last}${next}.`,
  ];
  return { heading: "The play", lines };
}

export const explain = (rules: NoddeRules): Section[] => [
  aim(rules),
  deal(rules),
  ...(rules.show === "before" ? [show(rules), play(rules)] : [play(rules), show(rules)]),
  {
    heading: "What scores",
    lines: ["One card can score in several ways at once."],
    glosses: scoreKey(rules.points),
  },
];
