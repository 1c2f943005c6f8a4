// What `odds` and `simulate` answer, and how it is put into words.
import { type Game, isCooperative } from "../core/game.ts";
import { indicesOfMax, sum } from "../core/lists.ts";
import type { BotLevel } from "../core/players.ts";
import { counted, grouped, percent } from "../core/text.ts";
import type { Fractions } from "../solve/solver.ts";

export interface Length {
  readonly mean: number;
  /** The least number of turns within which half of games end. */
  readonly median: number;
  /** The same for nine games in ten. */
  readonly p90: number;
  /** Set when `median`, `p90` and the distribution are from this many simulated games, beside an exact mean. */
  readonly simulatedGames?: number;
}

export interface Odds {
  readonly players: number;
  readonly method: "exact" | "simulated";
  /** Each seat's chance. Those who share a win split it; partners each have their side's whole chance. */
  readonly win: readonly number[];
  readonly noWinner: number;
  /** If exact, a bound on the error of every chance; if simulated, half of a 95% interval. */
  readonly error: number;
  readonly turns: Length;
  readonly games?: number;
  readonly seed?: number;
  readonly bots?: readonly BotLevel[];
  /** Simulated games that were cut off at the limit on moves. They count under `noWinner`. */
  readonly capped?: number;
  /** Why `odds` did not solve the game. */
  readonly note?: string;
  /** What solving would cost, where that is possible but slow. */
  readonly exactCost?: { readonly positions: number; readonly seconds: number; readonly bytes: number };
  readonly fractions?: Fractions;
  /** Exact facts about one turn or deal, whatever the method. */
  readonly details?: Readonly<Record<string, unknown>>;
  /** At index n, the chance of ending after exactly n turns. */
  readonly distribution?: readonly number[];
  readonly each?: readonly { readonly result: readonly number[]; readonly turns: number }[];
}

/** The least number of turns within which a share of games end. */
export function quantile(distribution: readonly number[], share: number): number {
  let ended = 0;
  // The slack keeps rounding from pushing an exact half on to the next turn.
  const turns = distribution.findIndex((chance) => (ended += chance) >= share - 1e-12);
  return turns < 0 ? distribution.length : turns;
}

export const lengthOf = (mean: number, distribution: readonly number[]): Length => ({
  mean,
  median: quantile(distribution, 0.5),
  p90: quantile(distribution, 0.9),
});

/** How far the best seat's chance is above the worst's. */
export const edgeOf = ({ win }: Pick<Odds, "win">): number => Math.max(...win) - Math.min(...win);

/** A time for people: "40 seconds", "12 minutes", "2.5 hours". */
export function duration(seconds: number): string {
  if (seconds < 90) return counted(Math.max(1, Math.round(seconds)), "second");
  if (seconds < 7200) return counted(Math.round(seconds / 60), "minute");
  return counted(seconds < 36_000 ? Math.round(seconds / 360) / 10 : Math.round(seconds / 3600), "hour");
}

export const memorySize = (bytes: number): string =>
  bytes < 1e9 ? `${Math.ceil(bytes / 1e6)} MB` : `${grouped(Number((bytes / 1e9).toPrecision(2)))} GB`;

/** One sentence on how fair the seats are. */
export function fairness(game: Game, odds: Odds, names: readonly string[]): string {
  const { win, error, method, bots = [] } = odds;
  if (game.players === 1) return `Alone, you win ${percent(win[0])} of games.`;
  if (isCooperative(game)) return `Everyone wins or loses together, and you win ${percent(win[0])} of games.`;
  const edge = edgeOf(odds);
  if (edge <= 2 * error) {
    return method === "exact" ? "The seats are exactly fair." : "No seat's edge shows in this many games.";
  }
  const [[best], [worst]] = [win, win.map((chance) => -chance)].map(indicesOfMax);
  const gap = `${names[best]} wins ${(100 * edge).toFixed(edge < 0.001 ? 3 : 1)} more games in 100 than ${names[worst]}`;
  if (new Set(bots).size > 1) return `With these bots, ${gap}.`;
  const relative = edge / (sum(win) / win.length);
  const verdict = relative < 0.05 ? "all but fair" : relative < 0.3 ? "slightly uneven" : "clearly uneven";
  return `The seats are ${verdict}: ${gap}.`;
}
