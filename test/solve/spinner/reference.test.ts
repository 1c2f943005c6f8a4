import { expect, test } from "vitest";
import { createGame } from "../../../src/games/catalog.ts";
import { EXACT } from "../../../src/solve/solver.ts";
import { solver } from "../../../src/solve/spinner/index.ts";
import reference from "../../support/reference.json";

/** The reference is rounded to ten places. */
const ROUNDING = 5e-11;

// The benchmark checks the rest.
const quick = reference.spinner
  .map((known) => ({ ...known, plan: solver.plan(createGame(known.rules, known.players)) }))
  .filter(({ plan }) => plan.positions < 200_000);

test("all but the three largest tables are quick", () => {
  expect(reference.spinner.length - quick.length).toBe(3);
});

test.each(quick)("$rules for $players", async ({ plan, ...known }) => {
  const { win, noWinner, error, meanTurns } = await plan.solve({});
  expect(error).toBeLessThanOrEqual(EXACT);
  known.win.forEach((chance, seat) => expect(Math.abs(win[seat] - chance)).toBeLessThan(error + ROUNDING));
  if (known.noWinner === 0) expect(noWinner).toBe(0);
  expect(Math.abs(noWinner - known.noWinner)).toBeLessThan(error + ROUNDING);
  expect(Math.abs(meanTurns / known.turns - 1)).toBeLessThan(1e-8);
});
