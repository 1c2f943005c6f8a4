import fc from "fast-check";
import { expect, test } from "vitest";
import { resolveRules } from "../../../src/games/catalog.ts";
import { keepsOf } from "../../../src/games/farkle/scoring.ts";
import { forced, toggled } from "../../../src/web/tables/farkle/selection.ts";

const legalKeeps = (preset, thrown) => keepsOf(resolveRules(preset), thrown).map(({ dice }) => dice);

function after(preset, thrown, taps) {
  const keeps = legalKeeps(preset, thrown);
  return taps.reduce((chosen, place) => toggled(thrown, keeps, chosen, place), []).toSorted();
}

test("a die that scores alone is chosen alone", () => {
  expect(after("farkle", [1, 1, 1, 2, 3, 5], [2])).toEqual([2]);
  expect(after("farkle", [1, 1, 1, 2, 3, 5], [2, 5, 2])).toEqual([5]);
});

test("a die that scores only in a group brings the group, and takes it away again", () => {
  expect(after("farkle", [1, 4, 4, 4, 4, 6], [4])).toEqual([1, 2, 4]);
  expect(after("farkle", [1, 4, 4, 4, 4, 6], [0, 4, 1])).toEqual([0]);
  expect(after("farkle-modern", [1, 2, 3, 4, 5, 6], [2])).toEqual([0, 1, 2, 3, 4, 5]);
  expect(after("farkle-modern", [1, 2, 3, 4, 5, 6], [2, 2])).toEqual([0, 4]);
});

test("dice are chosen in advance only where there is no choice", () => {
  const chosen = (thrown) => forced(thrown, legalKeeps("farkle", thrown));
  expect(chosen([2, 3, 4, 4, 4, 6])).toEqual([2, 3, 4]);
  expect(chosen([2, 3, 5, 5])).toEqual([]);
});

test("whatever is tapped, the choice is empty or may be set aside", () => {
  const dice = fc.array(fc.integer({ min: 1, max: 6 }), { minLength: 6, maxLength: 6 });
  const presets = fc.constantFrom("farkle", "farkle-modern", "zilch", "farkle-kingdom");
  fc.assert(
    fc.property(presets, dice, fc.array(fc.nat(5)), (preset, unsorted, taps) => {
      const thrown = unsorted.toSorted();
      const chosen = after(preset, thrown, taps);
      expect(new Set(chosen).size).toBe(chosen.length);
      expect([[], ...legalKeeps(preset, thrown)]).toContainEqual(chosen.map((place) => thrown[place]));
    }),
  );
});
