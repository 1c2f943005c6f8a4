// Choosing among hidden cards: every legal move is played out in the same imagined deals.
import type { Random } from "../core/chance.ts";
import { indicesOfMax, sum } from "../core/lists.ts";

export const METHOD = "estimated by playing out deals that agree with all that has been seen";

const BATCH = 250;
const MOST_DEALS = 3000;
/** The search ends early once the best move leads every other by this many standard errors. */
const CLEAR_LEAD = 3;
/** The share of a move's value that the deal has for its own sake, so that a game all but decided is still played well. */
const DEAL_WEIGHT = 0.001;

/** How one imagined deal ended for the mover. */
export interface Trial {
  /** The chance of winning the game from there. */
  readonly win: number;
  /** How well the deal itself went, from 0 to 1. */
  readonly deal: number;
}

export interface Tried<Move, Result> {
  readonly move: Move;
  readonly win: number;
  readonly trials: readonly Result[];
}

export const meanOf = <Result>(
  trials: readonly Result[],
  measure: (trial: Result) => number | boolean,
): number => trials.reduce((total, trial) => total + Number(measure(trial)), 0) / trials.length;

function leadsClearly(leader: readonly number[], rival: readonly number[]): boolean {
  let [total, squares] = [0, 0];
  for (let i = 0; i < leader.length; i++) {
    total += leader[i] - rival[i];
    squares += (leader[i] - rival[i]) ** 2;
  }
  return total >= CLEAR_LEAD * Math.sqrt(Math.max(0, squares - total ** 2 / leader.length));
}

/** The moves, best first. The work hangs on the deals alone and never on a clock, so it can be repeated. */
export function search<Move, World, Result extends Trial>(
  moves: readonly Move[],
  imagine: () => World,
  playOut: (world: World, move: Move) => Result,
): Tried<Move, Result>[] {
  const trials = moves.map((): Result[] => []);
  const values = moves.map((): number[] => []);
  for (let deals = 1; deals <= MOST_DEALS; deals++) {
    const world = imagine();
    for (let i = 0; i < moves.length; i++) {
      const trial = playOut(world, moves[i]);
      trials[i].push(trial);
      values[i].push(trial.win + DEAL_WEIGHT * (trial.deal - trial.win));
    }
    if (deals % BATCH > 0) continue;
    const leader = values[indicesOfMax(values.map(sum))[0]];
    if (values.every((rival) => leadsClearly(leader, rival))) break;
  }
  return moves
    .map((move, i) => ({ move, win: sum(values[i]) / values[i].length, trials: trials[i] }))
    .sort((a, b) => b.win - a.win);
}

const GRAIN = 2 ** 30;

/** Draws places in a list, each as often as its weight says. */
export function byWeight(weights: ArrayLike<number>, random: Random): () => number {
  const upTo = new Float64Array(weights.length);
  let total = 0;
  for (let i = 0; i < weights.length; i++) upTo[i] = total += weights[i];
  return () => {
    const ticket = (random(GRAIN) / GRAIN) * total;
    let low = 0;
    for (let high = upTo.length - 1; low < high;) {
      const middle = (low + high) >> 1;
      if (upTo[middle] > ticket) high = middle;
      else low = middle + 1;
    }
    return low;
  };
}

const MOST_REMEMBERED = 2000;

/** What is known under a key, worked out on first use. A table that has grown large starts afresh. */
export function recall<Key, Value>(known: Map<Key, Value>, key: Key, work: () => Value): Value {
  let value = known.get(key);
  if (value === undefined) {
    if (known.size >= MOST_REMEMBERED) known.clear();
    known.set(key, (value = work()));
  }
  return value;
}
