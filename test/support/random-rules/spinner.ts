import fc from "fast-check";
import { between, playable, sometimes } from "../random-rules.ts";

const face = (weights) =>
  fc
    .tuple(
      weights,
      fc.oneof(
        fc.constant({}),
        fc.record({ take: fc.constantFrom(1, 2, 3, "half", "all") }),
        fc.record({ put: fc.constantFrom(1, 2, 3, "all") }),
        ...["left", "right", "othersPut", "allPut", "bird"].map((effect) =>
          fc.record({ [effect]: between(1, 2) }),
        ),
      ),
    )
    .map(([weight, effect]) => ({ weight, ...effect }));

/** Spinner rules with every key in play, which may well be unplayable. */
export const spinnerTables = (weights = between(1, 4)) =>
  fc.record({
    players: between(1, 3),
    rules: fc.record({
      extends: fc.constant("spinner"),
      hand: between(0, 3),
      pot: between(0, 5),
      goal: fc.constantFrom("last", "last", "fill", "fill-all"),
      capacity: sometimes(between(2, 5)),
      ante: sometimes(between(1, 2)),
      anteAt: sometimes(between(1, 2)),
      broke: fc.constantFrom("pass", "pass", "spin", "out"),
      spins: sometimes(between(1, 3)),
      birds: sometimes(between(1, 3)),
      full: fc.constantFrom("skip", "spin"),
      rounding: fc.constantFrom("up", "down"),
      loan: sometimes(between(0, 2)),
      rounds: sometimes(between(1, 4)),
      faces: fc
        .array(face(weights), { minLength: 1, maxLength: 5 })
        .map((faces) => Object.fromEntries(faces.map((each, i) => ["abcde"[i], each]))),
    }),
  });

export const spinnerGames = (weights) => playable(spinnerTables(weights));
