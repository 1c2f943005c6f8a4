import fc from "fast-check";
import { between, playable, sometimes } from "../random-rules.ts";

const combinations = "pair three four fifteen twentyFive thirtyOne runOfThree run flush noddy knave".split(
  " ",
);

export const noddePoints = () =>
  fc.record({
    ...Object.fromEntries(combinations.map((key) => [key, sometimes(between(0, 5))])),
    last: sometimes(between(0, 3)),
  });

/** Short games of Nodde with every key in play. */
export const noddeGames = () =>
  playable(
    fc.record({
      players: between(2, 4),
      rules: fc.record({
        extends: fc.constant("nodde"),
        target: between(1, 25),
        teams: fc.boolean(),
        turnedKnave: fc.constantFrom("eldest", "dealer"),
        show: fc.constantFrom("before", "after"),
        recount: fc.boolean(),
        points: noddePoints(),
      }),
    }),
  );
