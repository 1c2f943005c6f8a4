import fc from "fast-check";
import { between, playable } from "../random-rules.ts";

export const orchardGames = () =>
  playable(
    fc.record({
      players: between(1, 4),
      rules: fc.record({
        extends: fc.constant("orchard"),
        trees: between(1, 5),
        fruit: between(1, 4),
        basket: between(0, 3),
        birds: between(1, 5),
      }),
    }),
  );
