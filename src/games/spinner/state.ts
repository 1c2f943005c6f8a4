import type { RuledGame } from "../../core/family.ts";
import type { Seat } from "../../core/game.ts";
import type { SpinnerRules } from "./rules.ts";

export interface SpinnerState {
  readonly hands: readonly number[];
  readonly pot: number;
  readonly birds: number;
  /** Who has left the game by failing to pay. */
  readonly out: readonly boolean[];
  /** Whom each seat owes a loan. */
  readonly lenders: readonly (Seat | null)[];
  /** Rounds played, counted only where the rules limit them. */
  readonly round: number;
  readonly mover: Seat;
  /** Spins still to come in this turn. */
  readonly spins: number;
  /** `null` until the game is over. */
  readonly winners: readonly Seat[] | null;
}

/** Counters changing place. */
export interface Transfer {
  readonly from: Seat | "pot";
  readonly to: Seat | "pot";
  readonly count: number;
}

export type SpinnerEvent =
  | {
      readonly type: "spin";
      readonly seat: Seat;
      readonly face: string;
      readonly transfers: readonly Transfer[];
      /** The birds so far. */
      readonly birds: number;
    }
  | { readonly type: "ante" | "borrow" | "repay"; readonly transfers: readonly Transfer[] }
  | { readonly type: "out"; readonly seat: Seat };

/** A move is a face's name, and nothing is hidden. */
export type SpinnerGame = RuledGame<SpinnerRules, SpinnerState, string, SpinnerEvent, SpinnerState>;
