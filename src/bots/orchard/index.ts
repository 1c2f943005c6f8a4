import { isRefusal, mustApply } from "../../core/game.ts";
import { filled, indicesOfMax } from "../../core/lists.ts";
import { counted } from "../../core/text.ts";
import { FRUITS, fruitsOf } from "../../games/orchard/rules.ts";
import type { OrchardGame, OrchardMove, OrchardState } from "../../games/orchard/state.ts";
import { positionsOf } from "../../solve/orchard/index.ts";
import { explore } from "../../solve/plain/graph.ts";
import { solveGraph } from "../../solve/plain/values.ts";
import type { Bot, Bots, ExpertOptions, RankedMove } from "../bot.ts";
import { estimateChances } from "../estimate.ts";

/** Orchards that are solved in about a second. */
const MOST_POSITIONS = 60_000;

/** A bare tree wastes its face of the die, so it pays to keep the trees level. */
const fullest = ({ trees }: OrchardState): OrchardMove => FRUITS[indicesOfMax(trees)[0]];

async function solvedChance(
  game: OrchardGame,
  options: ExpertOptions,
): Promise<((state: OrchardState) => number) | undefined> {
  const graph = positionsOf(game.rules) <= MOST_POSITIONS ? explore(game, Infinity) : undefined;
  if (!graph || isRefusal(graph)) return undefined;
  const { lanes } = await solveGraph(graph, options);
  return (state) => lanes[graph.indexOf(state)!][0];
}

function reasonFor({ trees }: OrchardState, tree: number): string {
  if (trees[tree] === Math.max(...trees)) return `No tree is fuller: it has ${counted(trees[tree], "fruit")}`;
  if (trees[tree] === 1) return "It leaves the tree bare, and its face of the die then picks nothing";
  return `It has only ${trees[tree]} left, so it is nearer to being bare and wasting rolls`;
}

export const bots: Bots<OrchardGame> = {
  casual: () => fullest,
  async expert(game, options) {
    const solved = await solvedChance(game, options);
    const pickers = filled(game.players, fullest as Bot);
    const chance = solved ?? ((state: OrchardState) => estimateChances(game, state, pickers, 20_000)[0]);
    const rank = (state: OrchardState): RankedMove<OrchardMove>[] => {
      const picks = fruitsOf(game.rules)
        .map((move, tree) => ({ move, tree }))
        .filter(({ tree }) => state.trees[tree] > 0)
        .sort((a, b) => state.trees[b.tree] - state.trees[a.tree])
        .map(({ move, tree }) => ({
          move,
          win: chance(mustApply(game, state, move).state),
          reason: reasonFor(state, tree),
        }));
      // An estimate's noise is larger than the gap between two picks, so it never outranks a fuller tree.
      if (solved) return picks.sort((a, b) => b.win - a.win);
      return picks.map((pick, i) => ({
        ...pick,
        win: Math.min(...picks.slice(0, i + 1).map(({ win }) => win)),
      }));
    };
    return {
      exact: solved !== undefined,
      method: solved ? "solved table" : "estimated by playing on",
      choose: (state) => (solved ? rank(state)[0].move : fullest(state)),
      rank,
      chances: (state) => filled(game.players, chance(state)),
    };
  },
};
