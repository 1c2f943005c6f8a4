// Odds in lowest terms, for any game that the plain solver can walk.
import { type Game, isRefusal } from "../../core/game.ts";
import type { Resources } from "../../core/resources.ts";
import { components, explore } from "../plain/graph.ts";
import type { Fractions } from "../solver.ts";
import { solveDirectly } from "./direct.ts";
import { noFractions } from "./lanes.ts";
import { solveByLifting } from "./lifting.ts";

const MOST_POSITIONS = 60_000;

export const tooManyPositions = (): Error => noFractions("It has too many positions.");

/** Throws an `InputError`, quickly, for a game with more positions than this or too much arithmetic. */
export async function fractionsOf(
  game: Game,
  resources: Resources,
  mostPositions = MOST_POSITIONS,
): Promise<Fractions> {
  const graph = explore(game, mostPositions);
  if (isRefusal(graph)) throw noFractions(graph.refused);
  const parts = components(graph);
  const solve = parts.every(({ length }) => length === 1) ? solveDirectly : solveByLifting;
  const lanes = (await solve(graph, parts, resources)).map((lane) => lane.toFraction());
  const [noWinner, turns] = lanes.slice(graph.players);
  return { win: lanes.slice(0, graph.players), noWinner, turns };
}
