import { isAmounts, mustApply } from "../../core/game.ts";
import { range } from "../../core/lists.ts";
import { grouped, percent } from "../../core/text.ts";
import { MAINS, outs, sideOdds } from "../../games/hazard/casts.ts";
import type { HazardGame, HazardMove, HazardState } from "../../games/hazard/state.ts";
import { casterChance } from "../../solve/hazard/index.ts";
import type { Bot, Bots, RankedMove } from "../bot.ts";
import { estimateChances } from "../estimate.ts";
import { amountNear, casualMove, expertMove, purseToBeat } from "./staking.ts";

const MOVES_PER_ESTIMATE = 40_000;

function reasonFor(game: HazardGame, state: HazardState, move: HazardMove): string {
  const lead = state.purses[state.mover] - purseToBeat(game, state);
  const standing = (gap: number): string =>
    gap === 0 ? "level" : `${grouped(Math.abs(gap))} ${gap > 0 ? "ahead" : "behind"}`;
  const gamble = (gain: number, loss: number): string =>
    `a win leaves you ${standing(lead + gain)}, a loss ${standing(lead - loss)}`;
  switch (move.type) {
    case "main":
      return `The caster wins ${percent(casterChance(move.main).valueOf(), 2)} of casts on this main`;
    case "back": {
      const { unit, pays } = sideOdds(move.on, state.main!, state.chance!);
      return `It comes up ${percent(unit / (unit + pays), 0)} of the time: ${gamble((move.amount / unit) * pays, move.amount)}`;
    }
    case "stake":
    case "set": {
      const swing = game.rules.against === "players" && game.players === 2 ? 2 * move.amount : move.amount;
      return `Nearly evens: ${gamble(swing, swing)}`;
    }
    default:
      return `It risks nothing, and you are ${standing(lead)}`;
  }
}

function ranker(game: HazardGame): (state: HazardState, also?: HazardMove) => RankedMove<HazardMove>[] {
  return (state, also) => {
    // The mover is taken to play on like the expert, and the others like sensible people.
    const seats = range(game.players).map((seat) => {
      const policy = seat === state.mover ? expertMove : casualMove;
      return ((view: HazardState) => policy(game, view)) as Bot;
    });
    const chanceAfter = (...moves: HazardMove[]): number => {
      const next = moves.reduce((from, move) => mustApply(game, from, move).state, state);
      return estimateChances(game, next, seats, MOVES_PER_ESTIMATE)[state.mover];
    };
    const ranked = (moves: HazardMove[], win: (move: HazardMove) => number): RankedMove<HazardMove>[] =>
      moves
        .map((move) => ({ move, win: win(move), reason: reasonFor(game, state, move) }))
        .sort((a, b) => b.win - a.win);

    if (state.phase === "call") {
      // Mains differ by less than an estimate's noise, so only what follows a win and a loss is estimated.
      const [main] = MAINS;
      const [won, lost] = [main, outs(main)[0]].map((total) =>
        chanceAfter({ type: "main", main }, { type: "throw", total }),
      );
      const calls = MAINS.toSorted((a, b) => casterChance(b).compare(casterChance(a)));
      return ranked(
        calls.map((main) => ({ type: "main", main })),
        (move) => lost + Math.max(0, won - lost) * casterChance((move as { main: number }).main).valueOf(),
      );
    }
    const samples = game
      .choices(state)
      .flatMap((choice) =>
        isAmounts(choice)
          ? [0, 0.25, 0.5, 1].map((share) => choice.move(amountNear(choice, share * choice.max)))
          : choice.move,
      );
    const candidates = [expertMove(game, state), ...samples, ...(also ? [also] : [])];
    return ranked([...new Map(candidates.map((move) => [game.format(move), move])).values()], (move) =>
      chanceAfter(move),
    );
  };
}

export const bots: Bots<HazardGame> = {
  casual: (game) => (state) => casualMove(game, state),
  expert(game) {
    const sensible = range(game.players).map(() => ((view: HazardState) => casualMove(game, view)) as Bot);
    return Promise.resolve({
      exact: false,
      method: "estimated by playing on",
      choose: (state) => expertMove(game, state),
      rank: ranker(game),
      chances: (state) => estimateChances(game, state, sensible, MOVES_PER_ESTIMATE),
    });
  },
};
