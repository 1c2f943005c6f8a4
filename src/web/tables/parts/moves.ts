import { type Game, type GameEvent, isAmounts } from "../../../core/game.ts";

/** The legal moves that have no amount to choose. */
export const plainMoves = <Move, View>(game: Game<unknown, Move, GameEvent, View>, view: View): Move[] =>
  game.choices(view).flatMap((choice) => (isAmounts(choice) ? [] : [choice.move]));
