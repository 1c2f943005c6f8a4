import { useEffect, useState } from "react";
import { STOP } from "../../core/position.ts";
import { makeRecord } from "../../games/saved.ts";
import { go } from "../route.ts";
import { useSource } from "../signal.ts";
import { addGame } from "../store/games.ts";
import { onStoreChange } from "../store/storage.ts";
import type { LocalGame } from "./local-game.ts";
import type { Session } from "./session.ts";
import { useAutomaticMoves } from "./use-automatic-moves.ts";

/** The same game again, with the next seat starting. */
function rematch({ record: { rules, players, settings } }: LocalGame): void {
  const { dice, minutes } = settings;
  const id = addGame(makeRecord(rules, [...players.slice(1), players[0]], [], { dice, minutes }));
  go(`#/play/${id}`, { replace: true });
}

const minutesLeft = ({ secondsLeft }: LocalGame): number | undefined =>
  secondsLeft && Math.ceil(secondsLeft / 60);

/** Counts the time for which the table is in view. */
function useClock(local: LocalGame): void {
  const [, setMinutes] = useState<number>();
  useEffect(() => {
    const timer = setInterval(() => {
      if (!document.hidden) local.passTime(1);
      setMinutes(minutesLeft(local));
    }, 1000);
    return () => clearInterval(timer);
  }, [local]);
}

/** A game on this device, with its bots, its dealer and its clock running. */
export function useLocalSession(local: LocalGame): Session {
  const { tick, latest } = useSource(local.changes);
  useEffect(() => {
    // Another tab may have moved between the opening of the game and its first showing.
    local.catchUp();
    return onStoreChange(() => local.catchUp());
  }, [local]);
  useClock(local);
  useAutomaticMoves(local);

  const { game, match, record, real, people, unsettled } = local;
  const over = match.result !== null;
  const canUndo = record.moves.some(([seat]) => (seat === null ? real : people.includes(seat)));
  return {
    game,
    players: record.players,
    seats: people,
    sceneFor: (seat) => match.scene(seat),
    latest,
    tick,
    active: local.peopleToMove,
    real,
    hints: true,
    minutesLeft: minutesLeft(local),
    move: (move) => local.play(move),
    roll: () => local.roll(),
    dealNext: local.waitsToDeal ? () => local.roll() : undefined,
    stop: over || match.scene().stopping ? undefined : () => local.play(STOP),
    undo: canUndo || match.scene().stopping ? () => local.undo() : undefined,
    rematch: () => rematch(local),
    // A bot cannot hold real cards.
    handOver: over || (real && game.hidden) ? undefined : (seat, bot) => local.handOver(seat, bot),
    record,
    correct: real ? (index, move) => local.correct(index, move) : undefined,
    leftover: unsettled && {
      moves: unsettled.moves,
      resume: match.fits(unsettled.moves[0]) ? () => local.resumeLeftover() : undefined,
      drop: (count) => local.dropLeftover(count),
      revert: () => local.revertCorrection(),
    },
  };
}
