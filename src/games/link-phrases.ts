// Version 1 of the link writes each of these as one byte, by its place in the list. So the list can never change.
// A key or word that it lacks is spelt out, which only makes a link longer.

const KEYS = `title hand pot goal capacity ante anteAt broke spins birds full rounding loan rounds faces tradition
  device counter counters potName take put left right othersPut allPut bird label glyph pips trees fruit basket main
  against purse sideBets losses target dice hotDice ending opening minBank penalty floor piggyback scoring five
  threeOnes ofAKind fullHouse straight lowStraight highStraight threePairs fourAndPair twoTriples nothing teams
  turnedKnave show recount points three four fifteen twentyFive thirtyOne runOfThree run flush noddy knave last deals
  lives trips turnLimit`;

const WORDS = `spinner orchard hazard farkle nodde thirty-one last fill fill-all pass spin out skip up down half all
  cherry-o dreidel roulette lcr put-and-take top die long-die counter coin chip pot call throw bank players must may
  last-turn first none add double flat eldest dealer before after lives`;

export const PHRASES: readonly string[] = [
  ...KEYS.split(/\s+/).map((key) => `,"${key}":`),
  ...WORDS.split(/\s+/).map((word) => `"${word}"`),
  ...['{"extends":', '{"one":', '{"pair":', '":{"weight":', '":{"weight":1', '"},"', '},"', "}}}"],
  ...['}},"tradition":', '}},"device":', ',"counter":"counter"', ',"potName":"pot"}'],
  ...["true", "false", "00", "000", "\\u00", "\\u04", "\\u05", "\\u06", "\\u2", "\\ud83"],
];
