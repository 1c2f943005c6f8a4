// The plain solver needs only the game interface. It is the reference for the fast ones, and solves users' games.
import { type Game, isRefusal, type Refusal } from "../../core/game.ts";
import type { Plan, Solver } from "../solver.ts";
import { endingsOf } from "./endings.ts";
import { explore } from "./graph.ts";
import { solveGraph } from "./values.ts";

const MOST_POSITIONS = 200_000;

/** Positions times mean turns up to which the spread of the length comes unasked, and when asked. */
const CHEAP_ENDINGS = 2e6;
const DEAR_ENDINGS = 1e8;

export const plainCost = (positions: number): Omit<Plan, "solve"> => ({
  positions,
  bytes: 1500 * positions,
  seconds: positions / 50_000,
});

export function planPlainly<State>(game: Game<State>, mostPositions = MOST_POSITIONS): Plan<State> | Refusal {
  const graph = explore(game, mostPositions);
  if (isRefusal(graph)) return graph;
  const { players } = game;
  const positions = graph.nodes.length;
  return {
    ...plainCost(positions),
    async solve(resources, wants = {}) {
      const { lanes, taken, error } = await solveGraph(graph, resources);
      const winAt = (node: number): number[] => [...lanes[node].subarray(0, players)];
      const [noWinner, meanTurns] = lanes[0].subarray(players);
      const affordable = positions * meanTurns <= (wants.endings ? DEAR_ENDINGS : CHEAP_ENDINGS);
      return {
        win: winAt(0),
        noWinner,
        error,
        meanTurns,
        endings: affordable ? endingsOf(taken) : undefined,
        chances: wants.states?.map((state) => winAt(graph.indexOf(state)!)),
      };
    },
  };
}

export const solver: Solver = {
  plan: planPlainly,
  fractions: async (game, resources) => (await import("../fractions/index.ts")).fractionsOf(game, resources),
};
