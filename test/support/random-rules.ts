// Small rules drawn at random, for property tests. Each family adds its own under `random-rules/`.
import fc from "fast-check";
import { createGame } from "../../src/games/catalog.ts";

/** Games from drawn `{ rules, players }`, leaving out those that the rules refuse. */
export const playable = (tables) =>
  tables
    .map(({ rules, players }) => {
      try {
        return createGame(rules, players);
      } catch (error) {
        if (error.name !== "InputError") throw error;
      }
    })
    .filter(Boolean);

export const between = (min, max) => fc.integer({ min, max });
export const sometimes = (arbitrary) => fc.option(arbitrary, { nil: undefined, freq: 2 });
