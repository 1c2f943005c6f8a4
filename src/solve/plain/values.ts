import { totalWeight } from "../../core/chance.ts";
import { InputError } from "../../core/errors.ts";
import { maxBy } from "../../core/lists.ts";
import { pacer, type Resources } from "../../core/resources.ts";
import { components, type Edge, type Graph } from "./graph.ts";

/** Components up to this size are solved by elimination, which lopsided weights do not slow down. */
const MOST_TO_ELIMINATE = 400;
const MOST_SWEEP_WORK = 2e9;

/** For each position, a lane for each seat's chance, then one each for no winner, turns left and moves left. */
export interface Values {
  readonly lanes: readonly Float64Array[];
  /** The edges that play takes from each position: chance's, or the best choice. */
  readonly taken: readonly (readonly Edge[])[];
  readonly error: number;
}

/** Solves a graph, one component at a time from the ends back to the start. */
export async function solveGraph(graph: Graph, resources: Resources): Promise<Values> {
  const { players, nodes } = graph;
  const [TURNS, MOVES, WIDTH] = [players + 1, players + 2, players + 3];
  const lanes = nodes.map(() => new Float64Array(WIDTH));
  const taken = nodes.map(({ edges }) => edges);
  const pace = pacer(resources);

  /** What a position's own equation gives, from its neighbours' present values. */
  function lookAhead(node: number, into: Float64Array): Float64Array {
    let total = 0;
    into.fill(0);
    for (const { to, weight, turns } of taken[node]) {
      for (let lane = 0; lane < WIDTH; lane++) into[lane] += weight * lanes[to][lane];
      into[TURNS] += weight * turns;
      total += weight;
    }
    for (let lane = 0; lane < WIDTH; lane++) into[lane] /= total;
    into[MOVES] += 1;
    return into;
  }

  /** Grassmann, Taksar and Heyman's elimination: it never subtracts, so it loses no digits. */
  function eliminate(component: readonly number[]): void {
    const size = component.length;
    const local = new Map(component.map((node, i) => [node, i]));
    // A row: chances of moving within the component, the chance of leaving it, then the known part of each lane.
    const rows = component.map((node) => {
      const row = new Float64Array(size + 1 + WIDTH);
      const total = totalWeight(taken[node]);
      for (const { to, weight } of taken[node]) row[local.get(to) ?? size] += weight / total;
      row.set(lookAhead(node, new Float64Array(WIDTH)), size + 1);
      return row;
    });
    rows.forEach((pivot, i) => {
      pivot[i] = 0;
      const onward = pivot.subarray(0, size + 1).reduce((a, b) => a + b);
      for (let k = 0; k < pivot.length; k++) pivot[k] /= onward;
      for (const row of rows) {
        const share = row[i];
        if (share === 0) continue;
        row[i] = 0;
        for (let k = i + 1; k < row.length; k++) row[k] += share * pivot[k];
      }
    });
    component.forEach((node, i) => lanes[node].set(rows[i].subarray(size + 1)));
  }

  /** Gauss-Seidel sweeps, until nothing changes in the last few digits. */
  async function sweep(component: readonly number[], done: number): Promise<void> {
    const next = new Float64Array(WIDTH);
    for (
      let change = 1, work = 0;
      change > 1e-15 && work < MOST_SWEEP_WORK;
      work += component.length * WIDTH
    ) {
      change = 0;
      for (const node of component) {
        lookAhead(node, next);
        for (let lane = 0; lane < WIDTH; lane++) {
          change = Math.max(change, Math.abs(next[lane] - lanes[node][lane]) / Math.max(1, next[lane]));
        }
        lanes[node].set(next);
      }
      await pace(done);
    }
  }

  /** The residual times the longest mean game bounds the error. */
  function errorBound(): number {
    const next = new Float64Array(WIDTH);
    let [residual, movesResidual, longest] = [0, 0, 0];
    nodes.forEach(({ kind }, node) => {
      if (kind === "over") return;
      const off = lookAhead(node, next).map((value, lane) => Math.abs(value - lanes[node][lane]));
      const rounding = taken[node].length * Number.EPSILON;
      residual = Math.max(residual, Math.max(...off.subarray(0, TURNS)) + rounding);
      movesResidual = Math.max(movesResidual, off[MOVES] + rounding * next[MOVES]);
      longest = Math.max(longest, lanes[node][MOVES]);
    });
    return movesResidual < 1 ? (residual * longest) / (1 - movesResidual) : 1;
  }

  let solved = 0;
  for (const component of components(graph)) {
    const [first] = component;
    const node = nodes[first];
    const members = new Set(component);
    const leaves = ({ to }: Edge): boolean => !members.has(to);
    if (node.kind === "over") {
      lanes[first].set([...node.win, Number(node.win.every((share) => share === 0))]);
    } else if (!component.some((member) => taken[member].some(leaves))) {
      throw new InputError("The game can reach a position from which it never ends.");
    } else if (component.some((member) => nodes[member].kind === "choice")) {
      if (component.length > 1)
        throw new InputError("A choice can come round again, so best play is not solved.");
      taken[first] = [maxBy(node.edges.filter(leaves), ({ to }) => lanes[to][0])];
      lookAhead(first, lanes[first]);
    } else if (component.length <= MOST_TO_ELIMINATE) {
      eliminate(component);
    } else {
      await sweep(component.toReversed(), solved / nodes.length);
    }
    solved += component.length;
    if (solved % 256 === 0) await pace(solved / nodes.length);
  }
  return { lanes, taken, error: errorBound() };
}
