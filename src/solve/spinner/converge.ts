// Solves one layer's equations: by sweeps while they gain quickly, and otherwise by BiCGSTAB on top of them.
import { bicgstab } from "./bicgstab.ts";
import { type Engine, TURN_UNIT } from "./engine.ts";
import { gmres, suitsGmres } from "./gmres.ts";

/** Sweeping is slow if this many sweeps do not gain a digit. */
const TRIAL_SWEEPS = 6;
/** With no room for BiCGSTAB, sweeps go on for as long as this many gain one. */
const PATIENT_SWEEPS = 2000;
/** A goal missed by no more than this factor was missed through rounding. */
const NEAR_ENOUGH = 10;
/** Changes below this share of a value are rounding. */
const FLOOR = 2 * Number.EPSILON;

export interface Layer {
  readonly rows: number;
  /** The addresses of the values, and of BiCGSTAB's four vectors if there is room for them. */
  readonly x: number;
  readonly spare: readonly number[];
  /** The residual to get under: in the turns, and in a chance once multiplied by the longest mean game. */
  readonly goals: { readonly turns: number; readonly chance: number };
  /** Awaited often, with the share of the layer's work that is done. */
  readonly pace: (done: number) => Promise<void>;
}

/** How far a layer's equations are from holding, rounding aside, and its longest mean game. */
export interface Residuals {
  readonly chance: number;
  readonly turns: number;
  readonly longest: number;
}

/** After a sweep, no equation is further out than the most that the sweep changed a value. */
export async function converge(
  engine: Engine,
  { rows, x, spare, goals, ...layer }: Layer,
): Promise<Residuals> {
  const { calls } = engine;
  let [chance, turns, longest] = [1, 1, 1];
  const measure = (): number => (longest = Math.max(1, calls.mostTurns(x, rows) / TURN_UNIT));
  const chanceGoal = (): number => Math.max(goals.chance / longest, FLOOR);
  const excess = (): number =>
    Math.max(chance / chanceGoal(), turns / Math.max(goals.turns, FLOOR * longest));
  const residual = (): number => Math.max(chance, turns / Math.max(longest, 1 / TURN_UNIT));
  const pace = (residual: number): Promise<void> => layer.pace(Math.log(residual) / Math.log(chanceGoal()));

  /** Sweeps until the goals are met, or until so many sweeps in a row have not gained a digit. */
  async function sweepWhileGaining(patience: number): Promise<void> {
    for (let [idle, mark] = [0, Infinity]; idle < patience; idle++) {
      calls.sweep(x, rows, true, false);
      [chance, turns] = [calls.changeInChances(), calls.changeInTurns() / TURN_UNIT];
      if (excess() <= 1 && measure() && excess() <= 1) return;
      if (residual() < mark / 10) [mark, idle] = [residual(), -1];
      await pace(chance);
    }
    measure();
  }

  /** Starts a method again and again, for as long as each start gains a digit. */
  async function restart(method: typeof bicgstab): Promise<void> {
    for (let before = Infinity; excess() > 1 && residual() < before / 10;) {
      before = residual();
      await method(engine, {
        rows,
        x,
        spare,
        goal: Math.min(chanceGoal(), goals.turns * TURN_UNIT) / 2,
        pace,
      });
      await sweepWhileGaining(TRIAL_SWEEPS);
    }
  }

  await sweepWhileGaining(spare.length > 0 ? TRIAL_SWEEPS : PATIENT_SWEEPS);
  if (spare.length === 0) return { chance, turns, longest };
  const unaided = residual();
  await restart(bicgstab);
  if (!(residual() <= unaided)) {
    new Uint8Array(engine.buffer).fill(0, x, x + rows * engine.rowBytes);
    await sweepWhileGaining(TRIAL_SWEEPS);
  }
  if (excess() > NEAR_ENOUGH && suitsGmres(engine, rows)) await restart(gmres);
  return { chance, turns, longest };
}
