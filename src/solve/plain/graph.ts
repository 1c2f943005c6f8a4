import { totalWeight } from "../../core/chance.ts";
import { type Game, isAmounts, isCooperative, mustApply, type Refusal, refuse } from "../../core/game.ts";
import { type Outcome, shares, turnsIn } from "../../core/game.ts";
import { grouped } from "../../core/text.ts";

export interface Edge {
  readonly to: number;
  readonly weight: number;
  /** Turns that end on the way. */
  readonly turns: number;
}

/** A position: an end with its shares of the win, a throw, or a choice that the whole table wants to get right. */
type Node =
  | { readonly kind: "over"; readonly edges: readonly Edge[]; readonly win: readonly number[] }
  | { readonly kind: "chance" | "choice"; readonly edges: readonly Edge[]; readonly total: number };

/** Every position that a game can reach. The start is node 0. */
export interface Graph<State = unknown> {
  readonly players: number;
  readonly nodes: readonly Node[];
  indexOf(state: State): number | undefined;
}

function movesAt<State>(game: Game<State>, state: State): readonly Outcome<unknown>[] | Refusal {
  const { kind, seat } = game.actor(state);
  if (kind === "chance") return game.outcomes(state);
  const choices = game.choices(game.view(state, seat));
  if (game.hidden || !(isCooperative(game) || game.players === 1) || choices.some(isAmounts)) {
    return refuse("Its players make choices against each other, so its odds depend on how they play.");
  }
  return choices.map(({ move }) => ({ move, weight: 1 }));
}

/** Walks a game through its interface alone. */
export function explore<State>(game: Game<State>, mostPositions: number): Graph<State> | Refusal {
  const isOver = (state: State): boolean => game.actor(state).kind === "over";
  const keyOf = (state: State): string =>
    isOver(state) ? `over ${game.leaders(state).join()}` : (game.key?.(state) ?? JSON.stringify(state));
  const states = [game.start];
  const indices = new Map([[keyOf(game.start), 0]]);
  const nodes: Node[] = [];
  for (const state of states) {
    const { kind } = game.actor(state);
    if (kind === "over") {
      nodes.push({ kind, edges: [], win: shares(game, game.leaders(state)) });
      continue;
    }
    const moves = movesAt(game, state);
    if ("refused" in moves) return moves;
    const edges = moves.map(({ move, weight }) => {
      const step = mustApply(game, state, move);
      const key = keyOf(step.state);
      if (!indices.has(key)) indices.set(key, states.push(step.state) - 1);
      return { to: indices.get(key)!, weight, turns: turnsIn(step.events) };
    });
    nodes.push({ kind, edges, total: totalWeight(moves) });
    if (states.length > mostPositions) return refuse(`It has more than ${grouped(mostPositions)} positions.`);
  }
  return { players: game.players, nodes, indexOf: (state) => indices.get(keyOf(state)) };
}

/** The strongly connected components, each after all that it can reach (Tarjan's method, without recursion). */
export function components({ nodes }: Pick<Graph, "nodes">): number[][] {
  const order = new Int32Array(nodes.length);
  const low = new Int32Array(nodes.length);
  const nextEdge = new Int32Array(nodes.length);
  const found: number[][] = [];
  const [path, open] = [[0], [0]];
  let visits = (order[0] = low[0] = 1);
  while (path.length > 0) {
    const node = path[path.length - 1];
    const edge = nodes[node].edges.at(nextEdge[node]);
    if (edge && order[edge.to] === 0) {
      order[edge.to] = low[edge.to] = ++visits;
      path.push(edge.to);
      open.push(edge.to);
    } else if (edge) {
      low[node] = Math.min(low[node], low[edge.to]);
      nextEdge[node]++;
    } else {
      path.pop();
      if (low[node] < order[node]) continue;
      const component = open.splice(open.lastIndexOf(node));
      for (const member of component) low[member] = nodes.length + 1;
      found.push(component);
    }
  }
  return found;
}
