import { isRefusal, refuse } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import type { OrchardRules } from "../../games/orchard/rules.ts";
import type { OrchardGame } from "../../games/orchard/state.ts";
import { plainCost, planPlainly } from "../plain/index.ts";
import type { Solver } from "../solver.ts";

const MOST_POSITIONS = 2_000_000;
const MOST_FOR_FRACTIONS = 500_000;

/** Trees count alike, so there is a position for each multiset of fruits left, bird and pick. */
export function positionsOf({ trees, fruit, birds, basket }: OrchardRules): number {
  const orchards = range(trees).reduce((ways, i) => (ways * (fruit + i + 1)) / (i + 1), 1);
  return Math.ceil(orchards * birds * (1 + Math.min(basket, trees * fruit)));
}

/** The plain solver is quick enough for Orchard. This only learns the cost without walking the game. */
export const solver: Solver<OrchardGame> = {
  plan(game) {
    const positions = positionsOf(game.rules);
    if (positions > MOST_POSITIONS) return refuse(`It has about ${positions.toPrecision(2)} positions.`);
    return {
      ...plainCost(positions),
      solve(resources, wants) {
        const plan = planPlainly(game, Infinity);
        if (isRefusal(plan)) throw new Error(plan.refused);
        return plan.solve(resources, wants);
      },
    };
  },
  async fractions(game, resources) {
    const { fractionsOf, tooManyPositions } = await import("../fractions/index.ts");
    if (positionsOf(game.rules) > MOST_FOR_FRACTIONS) throw tooManyPositions();
    return fractionsOf(game, resources, Infinity);
  },
};
