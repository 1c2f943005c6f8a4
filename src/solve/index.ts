import type { Game } from "../core/game.ts";
import { isKnownGame } from "../games/catalog.ts";
import type { FamilyId } from "../games/index.ts";
import type { Solver } from "./solver.ts";

const solvers: Partial<Record<FamilyId, () => Promise<{ solver: Solver }>>> = {
  spinner: () => import("./spinner/index.ts"),
  orchard: () => import("./orchard/index.ts"),
  hazard: () => import("./hazard/index.ts"),
  nodde: () => import("./nodde/index.ts"),
  "thirty-one": () => import("./thirty-one/index.ts"),
  farkle: () => import("./farkle/index.ts"),
};

/** A family's solver, loaded on first use, or the plain one for any other game. */
export async function solverFor(game: Game): Promise<Solver> {
  const load = isKnownGame(game) ? solvers[game.rules.extends] : undefined;
  return (await (load?.() ?? import("./plain/index.ts"))).solver;
}
