import { expect, test, vi } from "vitest";
import { createGame } from "../../src/games/catalog.ts";
import { solver } from "../../src/solve/farkle/index.ts";
import { odds } from "../../src/study/odds.ts";

test("a game that is slow to solve is simulated with its cost, until its table is at hand", async () => {
  const game = createGame({ extends: "farkle-simple", target: 350 });
  vi.spyOn(solver, "plan").mockReturnValue({ ...solver.plan(game), seconds: 600 });
  expect(await odds(game)).toMatchObject({
    method: "simulated",
    exactCost: { seconds: 600 },
    note: expect.stringContaining("10 minutes"),
  });
  expect((await odds(game, { exact: true })).method).toBe("exact");
  expect((await odds(game)).method).toBe("exact");
});

test("solving is refused at once if the memory is not there", async () => {
  await expect(odds(createGame("dreidel", 5), { exact: true, memory: 1e6 })).rejects.toMatchObject({
    name: "InputError",
    message: expect.stringContaining("1 MB is free"),
  });
});
