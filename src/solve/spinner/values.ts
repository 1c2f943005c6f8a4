// Solves the layers from the end of the game back to its start, and bounds the error.
import { range } from "../../core/lists.ts";
import { converge, type Residuals } from "./converge.ts";
import { mostEdges, mostMoves, type Size, SPARE_VECTORS } from "./cost.ts";
import { type Engine, TURN_UNIT } from "./engine.ts";
import { layersOf, reachOf } from "./layout.ts";
import { allotEquations, buildLayer } from "./rows.ts";

/** The errors to aim for: in a chance, and as a share of the mean length. */
const CHANCE_AIM = 5e-10;
const TURNS_AIM = 2e-9;

interface Odds {
  /** Each side's chance, from the mover on. */
  readonly win: readonly number[];
  readonly noWinner: number;
  readonly meanTurns: number;
}

export interface Values {
  /** Of each position that was asked for. */
  readonly odds: ReadonlyMap<number, Odds>;
  readonly error: number;
}

const clamped = (chance: number): number => Math.min(1, Math.max(0, chance));

function measure({ calls, layout }: Engine): Size {
  const reach = reachOf(layout);
  let [layerRows, ringRows] = [0, 0];
  for (const [from, to] of layersOf(layout)) {
    layerRows = Math.max(layerRows, calls.rowOf(to) - calls.rowOf(from));
    ringRows = Math.max(ringRows, calls.rowOf(from) - calls.rowOf(Math.max(0, from - reach)));
  }
  return { rows: calls.rowOf(layout.numbers), layerRows, ringRows };
}

/** A turn may be a row for each of its spins, and then one for each seat that is skipped. */
const stepsInTurn = ({ layout }: Engine): number => layout.spinDigits + layout.game.players - 1;

/**
 * A value is out by at most the residual of each step that the game takes from there. So each layer adds its
 * residual times its longest mean game, itself allowed to be out by its own residual.
 */
function errorBound(engine: Engine, { chance, turns, longest }: Residuals): number {
  const { layout } = engine;
  const rounding = (mostMoves(layout) + 4 * layout.moves.length) * (Number.EPSILON / 2);
  const turnsError = stepsInTurn(engine) * (turns + rounding * longest);
  const error = (stepsInTurn(engine) * (chance + rounding * longest)) / (1 - turnsError);
  // A length is held to ten times the limit on a chance, so that missing either shows in the one bound.
  return turnsError < 1 && error < 1 ? Math.max(error, turnsError / 10) : 1;
}

export async function solveLayers(
  engine: Engine,
  wanted: readonly number[],
  pace: (done: number) => Promise<void>,
): Promise<Values> {
  const { calls, layout, sides, rowBytes } = engine;
  const size = measure(engine);
  const vectorBytes = size.layerRows * rowBytes;
  allotEquations(engine, size.layerRows, mostEdges(layout));
  const ring = engine.allot(size.ringRows * rowBytes);
  engine.set({ ring, ringRows: size.ringRows });
  const x = engine.allot(vectorBytes);
  const hasRoom = engine.fits(SPARE_VECTORS * (vectorBytes + 64));
  const spare = range(hasRoom ? SPARE_VECTORS : 0).map(() => engine.allot(vectorBytes));
  const memory = new Uint8Array(engine.buffer);

  function keepInRing(first: number, rows: number): void {
    for (let row = Math.max(0, rows - size.ringRows); row < rows;) {
      const slot = (first + row) % size.ringRows;
      const end = Math.min(rows, row + size.ringRows - slot);
      memory.copyWithin(ring + slot * rowBytes, x + row * rowBytes, x + end * rowBytes);
      row = end;
    }
  }

  const waiting = wanted.toSorted((a, b) => b - a);
  const odds = new Map<number, Odds>();
  const total = { chance: 0, turns: 0, longest: 0 };
  let progress = 0;
  for (const [from, to] of layersOf(layout)) {
    const first = calls.rowOf(from);
    const rows = calls.rowOf(to) - first;
    if (rows === 0) continue;
    const paceLayer = (done: number): Promise<void> =>
      pace((progress = Math.max(progress, (first + rows * Math.min(done || 0, 1)) / size.rows)));
    await buildLayer(engine, from, to, () => paceLayer(0));
    memory.fill(0, x, x + rows * rowBytes);
    const steps = stepsInTurn(engine);
    const goals = { chance: (CHANCE_AIM * rows) / size.rows / steps, turns: TURNS_AIM / steps };
    const { chance, turns, longest } = await converge(engine, { rows, x, spare, goals, pace: paceLayer });
    total.chance += chance * (longest + 1);
    total.turns = Math.max(total.turns, turns);
    total.longest = Math.max(total.longest, longest + 1);
    while (waiting.length > 0 && waiting[waiting.length - 1] < to) {
      const position = waiting.pop()!;
      const row = new Float64Array(engine.buffer, x + (calls.rowOf(position) - first) * rowBytes, sides + 2);
      const [noWinner, turnUnits, ...win] = row;
      odds.set(position, {
        win: win.map(clamped),
        noWinner: clamped(noWinner),
        meanTurns: turnUnits / TURN_UNIT,
      });
    }
    if (waiting.length === 0) break;
    keepInRing(first, rows);
  }
  return { odds, error: errorBound(engine, total) };
}
