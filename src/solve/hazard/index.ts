import Fraction from "fraction.js";
import { range, sum } from "../../core/lists.ts";
import { percent } from "../../core/text.ts";
import { MAINS, nicks, outs, waysToThrow } from "../../games/hazard/casts.ts";
import type { HazardGame } from "../../games/hazard/state.ts";
import type { Solver } from "../solver.ts";

const total = (terms: readonly Fraction[]): Fraction => terms.reduce((a, b) => a.add(b));

/** The caster nicks, or throws a chance and then throws it again before the main. */
export function casterChance(main: number): Fraction {
  const thrown = range(11).map((i) => i + 2);
  return total(
    thrown.map((first) => {
      const ways = waysToThrow(first);
      const wins = nicks(main).includes(first) ? 1 : new Fraction(ways, ways + waysToThrow(main));
      return new Fraction(ways, 36).mul(outs(main).includes(first) ? 0 : wins);
    }),
  );
}

export const thrownMainChance = (): Fraction =>
  total(MAINS.map((main) => casterChance(main).mul(waysToThrow(main)))).div(sum(MAINS.map(waysToThrow)));

const chances = (): [string, Fraction][] => [
  ...MAINS.map((main): [string, Fraction] => [String(main), casterChance(main)]),
  ["thrown", thrownMainChance()],
];

const mains = (): Record<string, string> =>
  Object.fromEntries(chances().map(([main, chance]) => [main, chance.toFraction()]));

export const solver: Solver<HazardGame> = {
  details: () => ({
    data: { mains: mains() },
    lines: [
      "The caster's chance of winning a cast:",
      ...chances().map(([main, chance]) => {
        const name = main === "thrown" ? "a thrown main" : `main ${main}`;
        return `  ${name.padEnd(13)}  ${percent(chance.valueOf(), 2)}  ${chance.toFraction()}`;
      }),
    ],
  }),
  fractions: () => Promise.resolve({ mains: mains() }),
};
