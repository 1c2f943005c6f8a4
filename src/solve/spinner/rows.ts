// Has the kernel find the positions that can be reached, and write their equations.
import { EDGE_BYTES } from "./cost.ts";
import type { Engine } from "./engine.ts";
import { needsSearch } from "./layout.ts";

/** Positions to a call: few enough to hear a cancellation, and for optimised code to take over early. */
const BATCH = 2048;

export type Pause = () => Promise<void>;

/** The addresses of a layer's equations, which `parts/rows.as.ts` explains. */
export type Equations = Readonly<Record<"firstEdges" | "kinds" | "edges" | "known", number>>;

/** Gives rows only to the positions that these lead to, where the layout calls for that. */
export async function findRows(engine: Engine, starts: readonly number[], pause: Pause): Promise<void> {
  const { calls, layout } = engine;
  if (!needsSearch(layout)) return;
  const markBytes = 4 * (Math.floor(layout.numbers / 32) + 1);
  engine.set({ isMarked: true, marks: engine.allot(markBytes), marksBefore: engine.allot(markBytes) });
  const queue = engine.top;
  engine.set({ queue });
  engine.allot(4 * starts.length);
  for (const start of starts) calls.mark(start);
  for (let queued = starts.length; queued > 0; await pause()) {
    engine.top = queue;
    engine.allot(4 * Math.min(layout.numbers, queued + BATCH * layout.moves[layout.moves.length - 1].length));
    queued = calls.visit(BATCH);
  }
  engine.top = queue;
  calls.countRows(layout.numbers);
}

export function allotEquations(engine: Engine, rows: number, edgesEach: number): Equations {
  const equations = {
    firstEdges: engine.allot(4 * (rows + 1)),
    kinds: engine.allot(rows),
    edges: engine.allot(EDGE_BYTES * rows * edgesEach),
    known: engine.allot(engine.rowBytes * rows),
  };
  engine.set(equations);
  return equations;
}

/** Writes the equations of the positions with these numbers, and says how many edges join them. */
export async function buildLayer({ calls }: Engine, from: number, to: number, pause: Pause): Promise<number> {
  let edges = 0;
  calls.beginLayer(from);
  for (let next = from; next < to; next += BATCH) {
    edges = calls.buildRows(next, Math.min(next + BATCH, to));
    await pause();
  }
  return edges;
}
