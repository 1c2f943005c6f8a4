import { seeded } from "../core/chance.ts";
import { type Game, mustApply, shares } from "../core/game.ts";
import { filled } from "../core/lists.ts";
import type { Bot } from "./bot.ts";
import { nextMove } from "./playout.ts";

/** A trial is judged by who leads after this share of the budget, so that very long games still get several. */
const LONGEST_TRIAL = 1 / 20;

/**
 * Each seat's chance from a state, by playing on for about `budget` moves in all. Trial n always has the same
 * dice, so that two states are compared on equal luck.
 */
export function estimateChances<State>(
  game: Game<State>,
  from: State,
  bots: readonly Bot[],
  budget: number,
): number[] {
  if (game.actor(from).kind === "over") return shares(game, game.leaders(from));
  const wins = filled(game.players, 0);
  let [trials, spent] = [0, 0];
  for (; spent < budget; trials++) {
    const random = seeded(0, trials);
    let state = from;
    for (
      const last = spent + budget * LONGEST_TRIAL;
      spent < last && game.actor(state).kind !== "over";
      spent++
    ) {
      state = mustApply(game, state, nextMove(game, state, bots, random)).state;
    }
    shares(game, game.leaders(state)).forEach((share, seat) => (wins[seat] += share));
  }
  return wins.map((won) => won / trials);
}
