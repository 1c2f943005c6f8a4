import fc from "fast-check";
import { between, playable, sometimes } from "../random-rules.ts";

/** Short games of Thirty-one with every key in play. */
export const thirtyOneGames = () =>
  playable(
    fc.record({
      players: between(2, 9),
      rules: fc.record({
        extends: fc.constant("thirty-one"),
        scoring: fc.constantFrom("pot", "lives"),
        purse: between(0, 5),
        ante: between(0, 3),
        deals: between(1, 4),
        lives: between(1, 2),
        trips: sometimes(fc.constantFrom(5, 30, 30.5, 31)),
        turnLimit: sometimes(between(1, 12)),
      }),
    }),
  );
