import { randomBot } from "../../src/bots/bot.ts";
import { nextMove } from "../../src/bots/playout.ts";
import { seeded } from "../../src/core/chance.ts";
import { Match } from "../../src/core/match.ts";
import { createGame } from "../../src/games/catalog.ts";

/** A match after some moves, given as text. */
export function after(rules, players, moves) {
  const match = new Match(createGame(rules, players));
  for (const move of moves) match.play(move);
  return match;
}

/** A match of random moves, to its end or for so many moves. */
export function randomMatch(game, seed, mostMoves = Infinity) {
  const [match, random, bots] = [new Match(game), seeded(seed), Array(game.players).fill(randomBot(game))];
  while (!match.result && match.log.length < mostMoves)
    match.play(game.format(nextMove(game, match.state, bots, random)));
  return match;
}
