import { totalWeight } from "../../core/chance.ts";
import type { Edge } from "./graph.ts";

const LEFT_OUT = 1e-9;
const NEGLIGIBLE = 1e-22;

/** The chance of ending after each number of turns, by letting the start's chance flow on a turn at a time. */
export function endingsOf(taken: readonly (readonly Edge[])[]): number[] {
  const totals = taken.map(totalWeight);
  const endings: number[] = [];
  const waiting = [new Float64Array(taken.length).fill(1, 0, 1)];
  for (let left = 1; left > LEFT_OUT && waiting.length > 0;) {
    const now = waiting[0];
    let ended = 0;
    // A turn may have several moves, so chance flows until all of it has left this turn.
    for (let flowing = true; flowing;) {
      flowing = false;
      for (let node = 0; node < now.length; node++) {
        const chance = now[node];
        if (chance < NEGLIGIBLE) continue;
        now[node] = 0;
        if (totals[node] === 0) ended += chance;
        for (const { to, weight, turns } of taken[node]) {
          while (waiting.length <= turns) waiting.push(new Float64Array(now.length));
          waiting[turns][to] += (chance * weight) / totals[node];
          flowing ||= turns === 0 && to <= node;
        }
      }
    }
    waiting.shift();
    endings.push(ended);
    left -= ended;
  }
  return endings;
}
