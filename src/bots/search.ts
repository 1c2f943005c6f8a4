// Choosing among hidden cards: every legal move is played out in the same imagined deals.
import type { Random } from "../core/chance.ts";
import { maxBy, range, sum } from "../core/lists.ts";

export const METHOD = "estimated by playing out deals that agree with all that has been seen";

const BATCH = 60;
const MOST_DEALS = 30 * BATCH;
/** A move is dropped once it trails the best by this many standard errors. */
const CLEAR_LEAD = 2.5;
/** Deals in which every move is played, for the figures of a ranking. */
const RANKING_DEALS = 1000;
/** The share of a move's value that the deal has for its own sake, so that a game all but decided is still played well. */
const DEAL_WEIGHT = 0.001;

/** How one imagined deal ended for the mover. */
export interface Trial {
  /** The chance of winning the game from there. */
  readonly win: number;
  /** How well the deal itself went, from 0 to 1. */
  readonly deal: number;
}

/** A choice to be made: its moves, a source of deals, and how a move fares in one. */
export interface Problem<Move, World, Result extends Trial> {
  readonly moves: readonly Move[];
  readonly imagine: () => World;
  readonly playOut: (world: World, move: Move) => Result;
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
  // Two moves that have always fared alike get a few more batches in which to differ.
  if (squares === 0) return leader.length >= 5 * BATCH;
  return total >= CLEAR_LEAD * Math.sqrt(Math.max(0, squares - total ** 2 / leader.length));
}

const valueOf = ({ win, deal }: Trial): number => win + DEAL_WEIGHT * (deal - win);

/** Plays the moves out until one is left. The work hangs on the deals and never on a clock, so it can be repeated. */
export function bestMove<Move, World>({ moves, imagine, playOut }: Problem<Move, World, Trial>): Move {
  let running = moves.map((move) => ({ move, values: [] as number[] }));
  let leader = running[0];
  for (let deals = 0; deals < MOST_DEALS && running.length > 1; deals += BATCH) {
    for (let deal = 0; deal < BATCH; deal++) {
      const world = imagine();
      for (const { move, values } of running) values.push(valueOf(playOut(world, move)));
    }
    leader = maxBy(running, ({ values }) => sum(values));
    running = running.filter((rival) => rival === leader || !leadsClearly(leader.values, rival.values));
  }
  return leader.move;
}

/** Every move with its figures, `bestMove` first. Where noise alone puts another above it, the two are level. */
export function rankMoves<Move, World, Result extends Trial>(
  problem: Problem<Move, World, Result>,
): Tried<Move, Result>[] {
  const chosen = bestMove(problem);
  const worlds = range(RANKING_DEALS).map(problem.imagine);
  const [best, ...rest] = [chosen, ...problem.moves.filter((move) => move !== chosen)].map((move) => {
    const trials = worlds.map((world) => problem.playOut(world, move));
    return { move, trials, win: meanOf(trials, valueOf) };
  });
  rest.sort((a, b) => b.win - a.win);
  return [best, ...rest.map((tried) => ({ ...tried, win: Math.min(tried.win, best.win) }))];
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
