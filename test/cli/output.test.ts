import { expect, test } from "vitest";
import { adviceLines } from "../../src/cli/advice.ts";
import { forPeople } from "../../src/cli/output.ts";

const onScreen = (line) => forPeople([line], { isTTY: true, columns: 30 }).trimEnd().split("\n");
const advice = "  bank  49%  Three dice farkle 28% of the time";

test("a wide line breaks between words, and goes on under its last column", () => {
  expect(onScreen(advice)).toEqual(["  bank  49%  Three dice farkle", "             28% of the time"]);
  expect(onScreen("Dreidel  2–30 all  Shin pays three")).toEqual([
    "Dreidel  2–30 all  Shin pays",
    `${" ".repeat(19)}three`,
  ]);
  expect(onScreen("Ada has fifteen for 2 and a pair for 2")).toEqual([
    "Ada has fifteen for 2 and a",
    "pair for 2",
  ]);
});

test.each([
  "Go on with: teetotum play --resume 'our game.json'",
  "Player 1  49.3%  +12.0%  −0.3%  100 turns",
])("a command or a row of figures stays whole: %s", (line) => expect(onScreen(line)).toEqual([line]));

test("lines stay whole in a pipe", () => {
  expect(forPeople([advice], { isTTY: false, columns: 30 })).toBe(`${advice}\n`);
});

test("advice says once that it is estimated", () => {
  const moves = [{ move: "bank", win: 0.5, reason: "You lead" }];
  expect(adviceLines({ exact: false, method: "estimated by playing on", moves }).at(-1)).toContain(
    "Estimated by playing on.",
  );
});
