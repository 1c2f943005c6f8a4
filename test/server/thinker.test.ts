import { expect, test } from "vitest";
import { range } from "../../src/core/lists.ts";
import { opening } from "../../src/core/position.ts";
import { createGame } from "../../src/games/catalog.ts";
import { isOffered } from "../../src/protocol/dice.ts";
import { Thinker } from "../../src/server/thinker.ts";

const game = createGame("hazard");
const play = { game, position: opening(game) };

/** Threads on which the given levels think until they are cut short. */
const slowAt = (levels, asked) => () => ({
  count: 1,
  run(task, input, signal) {
    asked.push(input.level);
    if (!levels.includes(input.level)) return task.run(input, {});
    return new Promise((_, reject) => signal.addEventListener("abort", () => reject(signal.reason)));
  },
});

test.each([
  [[], ["expert"]],
  [["expert"], ["expert", "casual"]],
  [
    ["expert", "casual"],
    ["expert", "casual"],
  ],
])("with %j out of time, a legal move still comes", async (slow, expected) => {
  const asked = [];
  const move = await new Thinker(expect.fail, slowAt(slow, asked), 20).choose(play, 0, "expert");
  expect(isOffered(game, game.start, 0, move)).toBe(true);
  expect(asked).toEqual(expected);
});

test("bots that get no thread in time move without one", async () => {
  const [asked, errors] = [[], []];
  const thinker = new Thinker((error) => void errors.push(error.message), slowAt(["casual"], asked), 20);
  const moves = await Promise.all(range(10).map(() => thinker.choose(play, 0, "casual")));
  expect(moves.filter((move) => isOffered(game, game.start, 0, move))).toHaveLength(10);
  expect(errors).toEqual(range(10 - asked.length).map(() => "Every thread is busy."));
  expect(asked.length).toBeLessThan(4);
});

test("a thread that is out of time over some rules is stopped, and the rules are refused", async () => {
  await expect(new Thinker(expect.fail, undefined, 1).vet("dreidel", 2)).rejects.toThrow("too long to check");
});
