import fc from "fast-check";
import { between, playable, sometimes } from "../random-rules.ts";

const points = (least, most) => between(least / 50, most / 50).map((steps) => 50 * steps);

const scoring = fc.record({
  one: sometimes(points(0, 150)),
  five: sometimes(points(0, 100)),
  threeOnes: sometimes(points(0, 1000)),
  ofAKind: fc.oneof(
    fc.constantFrom("none", "add", "double", "flat"),
    fc.tuple(points(0, 1000), points(0, 1000), points(0, 3000)),
  ),
  ...Object.fromEntries(
    "fullHouse straight lowStraight highStraight threePairs fourAndPair twoTriples nothing"
      .split(" ")
      .map((group) => [group, sometimes(points(50, 1000))]),
  ),
});

/** Farkle rules with every key in play and a short target. `players` and any key can be given instead. */
export const farkleTables = ({ players = between(1, 4), ...keys } = {}) =>
  fc.record({
    players,
    rules: fc.record({
      extends: fc.constant("farkle"),
      target: points(50, 1500),
      dice: fc.constantFrom(6, 6, 5),
      hotDice: fc.constantFrom("must", "may"),
      ending: fc.constantFrom("last-turn", "first"),
      opening: sometimes(points(0, 600)),
      minBank: sometimes(points(0, 350)),
      penalty: sometimes(points(0, 300)),
      floor: sometimes(points(-200, 0)),
      piggyback: sometimes(fc.boolean()),
      scoring,
      ...keys,
    }),
  });

export const farkleGames = (keys) => playable(farkleTables(keys));
