// Throws as odds see them: by what they offer, whatever the faces.
import type { Outcome } from "../../core/game.ts";
import { type Dice, throwsOf } from "../dice.ts";
import { keepsOf, type ScoringRules } from "./scoring.ts";

/** What a keep does to a turn: it adds points, and leaves dice to throw. */
export interface Offer {
  readonly points: number;
  readonly left: number;
}

/** All the throws of some dice that offer the same, with the number of ways that they can fall. */
interface ThrowClass {
  readonly offers: readonly Offer[];
  readonly weight: number;
}

export interface ThrowOdds {
  /** The ways that the dice can fall, and how many of those are farkles. */
  readonly ways: number;
  readonly farkles: number;
  /** The throws that score. */
  readonly classes: readonly ThrowClass[];
}

const listedThrows: Outcome<Dice>[][] = [];

/** `throwsOf`, worked out once. */
export const allThrows = (count: number): readonly Outcome<Dice>[] =>
  (listedThrows[count] ??= throwsOf(count));

/** The dice to throw next, when some of a throw are set aside: all of them again after hot dice. */
export const diceLeft = (rules: ScoringRules, thrown: number, kept: number): number =>
  thrown - kept || rules.dice;

/** What each of `keepsOf` would do, in the same order. */
export const offersOf = (rules: ScoringRules, thrown: Dice): Offer[] =>
  keepsOf(rules, thrown).map(({ dice, points }) => ({
    points,
    left: diceLeft(rules, thrown.length, dice.length),
  }));

function classify(rules: ScoringRules, count: number): ThrowOdds {
  const classes = new Map<string, ThrowClass>();
  let farkles = 0;
  for (const { move, weight } of allThrows(count)) {
    const offers = offersOf(rules, move);
    const key = offers.map(({ points, left }) => points + left).join();
    if (offers.length === 0) farkles += weight;
    else classes.set(key, { offers, weight: weight + (classes.get(key)?.weight ?? 0) });
  }
  return { ways: 6 ** count, farkles, classes: [...classes.values()] };
}

const known = new WeakMap<ScoringRules, ThrowOdds[]>();

/** What a throw of this many dice may bring. Each class has its best offer first. */
export function oddsOfThrow(rules: ScoringRules, count: number): ThrowOdds {
  if (!known.has(rules)) known.set(rules, []);
  return (known.get(rules)![count] ??= classify(rules, count));
}

export function farkleChance(rules: ScoringRules, count: number): number {
  const { farkles, ways } = oddsOfThrow(rules, count);
  return farkles / ways;
}
