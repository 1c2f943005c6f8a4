import { expect, test } from "vitest";
import { createGame, resolveRules, scoreHand } from "../../../src/games/catalog.ts";
import { solverFor } from "../../../src/solve/index.ts";
import reference from "../../support/reference.json";

async function dealt(rules) {
  const game = createGame(rules);
  return (await solverFor(game)).details(game).data.deal;
}

test("the worths of all hands agree with the reference", async () => {
  expect(await dealt("31")).toEqual(reference.thirtyOneDeal);
  expect((await dealt({ extends: "scat", trips: 30.5 }))["30.5"]).toBe(13 * 4);
});

test.each([
  ["AS KS 5H", undefined, 21, "spades"],
  ["AS KS 10s", undefined, 31, "spades"],
  ["2S 3S AH", undefined, 11, "hearts"],
  ["9C 5D 6D", undefined, 11, "diamonds"],
  ["7S 7H 7D", undefined, 7, "spades"],
  ["7S 7H 7D", 30.5, 30.5, "three of a kind"],
  ["KS QH JD", 30.5, 10, "spades"],
])("%s, with trips %s, is worth %d", (hand, trips, points, name) =>
  expect(scoreHand(resolveRules({ extends: "knock-31", trips }), { hand })).toMatchObject({
    points,
    parts: [{ name }],
  }),
);

test.each([
  [{ hand: "AS KS" }, /three cards/],
  [{ hand: "AS KS 5H", turnUp: "2D" }, /no turn-up/],
])("%o cannot be scored", (query, reason) =>
  expect(() => scoreHand(resolveRules("scat"), query)).toThrow(reason),
);
