import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { DECK } from "../../../src/games/cards.ts";
import { createGame, resolveRules, scoreHand } from "../../../src/games/catalog.ts";
import {
  countOf,
  playParts,
  playPoints,
  pointsOf,
  showParts,
  showScorer,
} from "../../../src/games/nodde/scoring.ts";
import { solverFor } from "../../../src/solve/index.ts";
import { noddePoints } from "../../support/random-rules/nodde.ts";
import reference from "../../support/reference.json";

const nodde = resolveRules("nodde");
const parts = (query, rules = nodde) =>
  scoreHand(rules, query)
    .parts.map(({ name, points }) => `${name} ${points}`)
    .join(", ");

describe("the show", () => {
  test("agrees with the reference for every hand and turn-up", async () => {
    const game = createGame("noddy");
    expect((await solverFor(game)).details(game).data.show).toEqual(reference.noddeShow);
  });

  test.each([
    [
      "5H 5S JD",
      "TD",
      "fifteen 2, fifteen 2, fifteen 2, fifteen 2, twenty-five 3, twenty-five 3, pair 2, knave noddy 1",
    ],
    ["AS 2H 3D", "4C", "run 4"],
    ["AS 2H 3D", "3C", "pair 2, run 2, run 2"],
    ["QS KH AD", "2C", ""],
    ["AS KH KD", "KC", "thirty-one 4, three of a kind 6"],
    ["2S 2H 2D", "2C", "four of a kind 12"],
    ["2H 4S 8S", "QS", "flush 3"],
    ["2S 4S 8S", "QS", "flush 4"],
    ["2H 4S 8D", "JS", ""],
  ])("%s with %s: %s", (hand, turnUp, expected) => expect(parts({ hand, turnUp })).toBe(expected));

  test("house points apply, and 0 switches a row off", () => {
    const rules = resolveRules({ extends: "nodde", points: { three: 9, thirtyOne: 0 } });
    expect(parts({ hand: "AS KH KD", turnUp: "KC" }, rules)).toBe("three of a kind 9");
  });
});

describe("the play", () => {
  test.each([
    ["4S 6H 5D", "fifteen 2, run 2"],
    ["KS 9H 4D 5C 3S", "thirty-one 5, run 2"],
    ["KS 5H QD", "twenty-five 3"],
    ["2S 2H 2D 2C", "four of a kind 12"],
    ["2S 3H 2D", ""],
    ["AS 4H 2D 3C", "run 4"],
    ["3S 2H 4D 3C", "run 2"],
    ["AS 2H 2D 3C", ""],
    ["QS KH AD", ""],
    ["2H 9S 4S AS", "flush 3"],
    ["9S 4S 2H AS", ""],
  ])("%s: %s", (played, expected) => expect(parts({ played })).toBe(expected));
});

test("the quick sums equal the sums of the parts", () =>
  fc.assert(
    fc.property(
      noddePoints(),
      fc.shuffledSubarray(
        DECK.filter((card) => /[A2-6J]/.test(card)),
        { minLength: 4, maxLength: 7 },
      ),
      (patch, cards) => {
        const { points } = resolveRules({ extends: "nodde", points: patch });
        const [hand, turnUp] = [cards.slice(0, 3), cards[3]];
        expect(showScorer(points)(hand, turnUp)).toBe(pointsOf(showParts(points, hand, turnUp)));
        if (countOf(cards) <= 31) expect(playPoints(points, cards)).toBe(pointsOf(playParts(points, cards)));
      },
    ),
    { numRuns: 300 },
  ));

test.each([
  [{ hand: "5H 5S" }, /three cards/],
  [{ hand: "5H 5S JD" }, /one turn-up/],
  [{ hand: "5H 5S JD", turnUp: "5h" }, /5H cannot be both/],
  [{ hand: "5H 5S JD", played: "4S" }, /not both/],
  [{ played: "KS KH KD 2C" }, /add up to 32/],
])("%o cannot be scored", (query, reason) => expect(() => scoreHand(nodde, query)).toThrow(reason));
