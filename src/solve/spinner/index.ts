// The fast solver for every spinner game. `docs/odds.md` gives the method.
import { isRefusal, type Refusal, refuse } from "../../core/game.ts";
import { grouped } from "../../core/text.ts";
import type { SpinnerGame, SpinnerState } from "../../games/spinner/state.ts";
import { planPlainly } from "../plain/index.ts";
import type { Plan, Solver } from "../solver.ts";
import { bytesFor, expectedSize, MOST_BYTES, secondsFor, spareVectors } from "./cost.ts";
import { layoutOf } from "./layout.ts";
import { solveLayout } from "./solve.ts";

/** Moves times players that a look for a small game among very many numbers may cost. */
const GLANCE = 20_000;
const SLOW_SECONDS = 10;

export function planKernel(game: SpinnerGame): Plan<SpinnerState> | Refusal {
  const layout = layoutOf(game);
  if (isRefusal(layout)) return layout;
  const size = expectedSize(layout);
  const bytes = bytesFor(layout, size, spareVectors(layout, size));
  if (bytes > MOST_BYTES) {
    const needs = `${grouped(Math.ceil(bytes / 1e9))} GB of memory`;
    return refuse(`Its ${grouped(size.rows)} positions would need ${needs}, and the solver can use 4.`);
  }
  return {
    positions: size.rows,
    bytes,
    seconds: secondsFor(layout, size),
    solve: (resources, wants) => solveLayout(layout, resources, wants),
  };
}

function plan(game: SpinnerGame): Plan<SpinnerState> | Refusal {
  const planned = planKernel(game);
  if (!isRefusal(planned) && planned.seconds <= SLOW_SECONDS) return planned;
  // Large stakes or few rounds may leave only a handful of the positions within reach.
  const sparse = planPlainly(game, GLANCE / (game.players * Object.keys(game.rules.faces).length));
  return isRefusal(sparse) ? planned : sparse;
}

export const solver: Solver<SpinnerGame> = { plan };
