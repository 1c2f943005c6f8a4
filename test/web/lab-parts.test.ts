import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { filled, sum } from "../../src/core/lists.ts";
import { listings, resolveRules } from "../../src/games/catalog.ts";
import { binsOf, ticksTo } from "../../src/web/lab/bins.ts";
import { draftOf, inFormWords, rulesOf } from "../../src/web/lab/draft.ts";
import { nearestPreset } from "../../src/web/lab/starts.ts";
import { farkleGames } from "../support/random-rules/farkle.ts";
import { spinnerGames } from "../support/random-rules/spinner.ts";
import { thirtyOneGames } from "../support/random-rules/thirty-one.ts";

const presets = listings.map(({ id }) => resolveRules(id));

function typed(game, texts, face = {}) {
  const draft = draftOf(resolveRules(game));
  const faces = draft.faces?.with(0, { ...draft.faces[0], ...face });
  return rulesOf({ ...draft, texts: { ...draft.texts, ...texts }, faces });
}

describe("the lab's form", () => {
  test("holds any rules without changing them", () => {
    for (const rules of presets) expect(rulesOf(draftOf(rules))).toEqual(rules);
    fc.assert(
      fc.property(fc.oneof(spinnerGames(), farkleGames(), thirtyOneGames()), ({ rules }) => {
        expect(rulesOf(draftOf(rules))).toEqual(rules);
      }),
      { numRuns: 50 },
    );
  });

  test("reads numbers and lists as people type them", () => {
    expect(typed("farkle", { target: " 5,000 ", "scoring.ofAKind": "1,000, 2,000 3000" })).toMatchObject({
      target: 5000,
      scoring: { ofAKind: [1000, 2000, 3000] },
    });
    expect(typed("dreidel", {}, { pips: "1,2" }).faces.nun.pips).toEqual([1, 2]);
    expect(typed("cherry-o-coop", { birds: "" }).birds).toBeUndefined();
  });

  test.each([
    [{ hand: "" }, {}, /^hand must be a whole number/],
    [{ hand: "six" }, {}, /^hand must be .* not "six"/],
    [{}, { effect: "put", amount: "" }, /^faces.nun.put must be/],
    [{}, { weight: "0" }, /^faces.nun.weight must be/],
    [{}, { name: " " }, /has no name/],
    [{}, { name: "shin" }, /Two faces are named "shin"/],
    [{}, { name: "SHIN" }, /given twice/],
    [{}, { name: "__proto__" }, /no key "faces.__proto__"/],
  ])("refuses %j %j, and does not guess", (texts, face, reason) => {
    expect(() => typed("dreidel", texts, face)).toThrow(reason);
  });

  test.each([
    ['scoring.threeOnes must be a number, not "".', "Three ones must be a number."],
    [
      'faces.no. 1.put must be a number, not "x".',
      'On the face "no. 1", the amount must be a number, not "x".',
    ],
    ["This game cannot be played by 2.", "This game cannot be played by 2."],
  ])("says %s in its own words", (refusal, words) => expect(inFormWords(refusal)).toBe(words));

  test("compares rules with the preset that they came from", () => {
    for (const preset of presets) expect(nearestPreset(preset)).toEqual(preset);
    expect(nearestPreset(resolveRules({ extends: "zilch", title: "Ours", target: 5000 })).title).toBe(
      "Zilch",
    );
  });
});

describe("the chart of lengths", () => {
  test("puts two games on one scale, in whole rounds", () => {
    const { width, shares } = binsOf(
      [
        [0, 0.5, 0, 0, 0, 0, 0, 0.5],
        [0, ...filled(200, 1 / 200)],
      ],
      3,
    );
    expect(width).toBe(6);
    expect(shares[0].slice(0, 3)).toEqual([0.5, 0.5, 0]);
    expect(shares[0].length).toBe(shares[1].length);
    expect(sum(shares[1])).toBeGreaterThan(0.97);
  });

  test("has round ticks", () => {
    expect([8, 252, 3000].map(ticksTo)).toEqual([
      [0, 2, 4, 6],
      [0, 100, 200],
      [0, 1000, 2000],
    ]);
  });
});
