import type { Played } from "../../bots/playout.ts";
import { LIMITS } from "../../core/limits.ts";

/** Counts over some games. They are whole numbers, so tallies add up the same in any order. */
export interface Tally {
  games: number;
  /** Games cut off at the limit on moves. */
  capped: number;
  /** Games by their winners' seats, joined with commas. */
  readonly winners: Map<string, number>;
  /** Games by their number of turns. */
  readonly lengths: Map<number, number>;
  /** Each game by its number, if they are wanted. */
  readonly each?: Map<number, Played>;
}

export const emptyTally = (each: boolean): Tally => ({
  games: 0,
  capped: 0,
  winners: new Map(),
  lengths: new Map(),
  each: each ? new Map() : undefined,
});

const raise = <Key>(counts: Map<Key, number>, key: Key, by: number): unknown =>
  counts.set(key, (counts.get(key) ?? 0) + by);

export function countGame(tally: Tally, number: number, played: Played): void {
  const { winners, turns, moves } = played;
  tally.games++;
  if (moves >= LIMITS.moves && winners.length === 0) tally.capped++;
  raise(tally.winners, winners.length === 1 ? String(winners[0]) : winners.join(), 1);
  raise(tally.lengths, turns, 1);
  tally.each?.set(number, played);
}

export function addTally(tally: Tally, more: Tally): void {
  tally.games += more.games;
  tally.capped += more.capped;
  more.winners.forEach((games, winners) => raise(tally.winners, winners, games));
  more.lengths.forEach((games, turns) => raise(tally.lengths, turns, games));
  more.each?.forEach((played, number) => tally.each!.set(number, played));
}
