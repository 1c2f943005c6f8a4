// Three of a kind always scores and some throw always fails, so every turn ends and can score. The one way
// for Farkle never to end is a least bank that no turn reaches.
import { range } from "../../core/lists.ts";
import { grouped } from "../../core/text.ts";
import type { FarkleRules } from "./rules.ts";
import { STEP } from "./scoring.ts";
import { oddsOfThrow } from "./throws.ts";

/** Three 6s score this under any rules. */
const ALWAYS_IN_REACH = 600;

/** With banks rarer than one in this many turns, a game would run into the limit on moves. */
const RAREST_BANK = 100_000;

/** Why no game could be finished if a bank needed this many points, or nothing if one could. */
export function whyOutOfReach(rules: FarkleRules, least: number): string | undefined {
  if (least <= ALWAYS_IN_REACH) return undefined;
  // chances[steps][dice]: the best chance of a bank, with this many steps of points still to make.
  const chances: number[][] = [];

  function chanceOfThrow(steps: number, dice: number): number {
    const { classes, ways } = oddsOfThrow(rules, dice);
    let total = 0;
    for (const { offers, weight } of classes) {
      let best = 0;
      for (const { points, left } of offers)
        best = Math.max(best, points / STEP >= steps ? 1 : chances[steps - points / STEP][left]);
      total += weight * best;
    }
    return total / ways;
  }

  for (let steps = 1; steps <= least / STEP; steps++) {
    chances[steps] = range(rules.dice + 1).map((dice) => dice && chanceOfThrow(steps, dice));
    const chance = chances[steps][rules.dice];
    if (chance * RAREST_BANK >= 1) continue;
    const turns = chance === 0 ? "no turn" : `not one turn in ${grouped(RAREST_BANK)}`;
    return `is ${grouped(least)}, which ${turns} can reach with this scoring, so the game would never end. Lower it to ${grouped((steps - 1) * STEP)} or less.`;
  }
  return undefined;
}
