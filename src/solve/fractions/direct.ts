// For games in which no position comes round again, save at once: each is worked out from those after it.
import { totalWeight } from "../../core/chance.ts";
import Fraction from "fraction.js";
import { sum } from "../../core/lists.ts";
import { pacer, type Resources } from "../../core/resources.ts";
import type { Edge, Graph } from "../plain/graph.ts";
import { endingOf, lcm, neverEnds, type Scaled, tooMuchWork } from "./lanes.ts";

/** In all the numbers that are kept. */
const MOST_BITS = 4e9;

function checkSize({ nodes, players }: Graph, order: readonly number[]): void {
  const bits = nodes.map(() => 0);
  for (const node of order) {
    const { edges } = nodes[node];
    if (edges.length > 0)
      bits[node] = Math.max(...edges.map(({ to }) => bits[to])) + Math.log2(totalWeight(edges));
  }
  if (sum(bits) * (players + 3) > MOST_BITS) throw tooMuchWork();
}

export async function solveDirectly(
  graph: Graph,
  parts: readonly (readonly number[])[],
  resources: Resources,
): Promise<Fraction[]> {
  const order = parts.flat();
  checkSize(graph, order);
  const values = new Array<Scaled>(order.length);
  const pace = pacer(resources);

  /** The weighted mean over the moves that lead on, with the turns of all moves, which may lead straight back. */
  function mean(onward: readonly Edge[], all: readonly Edge[]): Scaled {
    const common = onward.map(({ to }) => values[to].over).reduce(lcm);
    const lanes = new Array<bigint>(graph.players + 1).fill(0n);
    lanes.push(common * BigInt(sum(all.map(({ weight, turns }) => weight * turns))));
    for (const { to, weight } of onward) {
      const factor = (BigInt(weight) * common) / values[to].over;
      values[to].lanes.forEach((value, lane) => (lanes[lane] += factor * value));
    }
    return { lanes, over: common * BigInt(totalWeight(onward)) };
  }

  const isBetter = (a: Scaled, b: Scaled): boolean => a.lanes[0] * b.over > b.lanes[0] * a.over;

  function valueOf(index: number): Scaled {
    const node = graph.nodes[index];
    if (node.kind === "over") return endingOf(node.win);
    const onward = node.edges.filter(({ to }) => to !== index);
    if (onward.length === 0) throw neverEnds();
    if (node.kind === "chance") return mean(onward, node.edges);
    const best = onward.reduce((best, edge) => (isBetter(values[edge.to], values[best.to]) ? edge : best));
    return mean([best], [best]);
  }

  for (const [done, node] of order.entries()) {
    values[node] = valueOf(node);
    if (done % 256 === 0) await pace(done / order.length);
  }
  return values[0].lanes.map((lane) => new Fraction(lane, values[0].over));
}
