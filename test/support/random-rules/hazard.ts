import fc from "fast-check";
import { between, playable } from "../random-rules.ts";

export const hazardGames = () =>
  playable(
    fc.record({
      players: between(1, 5),
      rules: fc.record({
        extends: fc.constant("hazard"),
        main: fc.constantFrom("call", "throw"),
        against: fc.constantFrom("bank", "players"),
        purse: between(1, 30),
        sideBets: fc.boolean(),
        losses: between(1, 4),
        rounds: between(1, 3),
      }),
    }),
  );
