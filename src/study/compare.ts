import type { Game } from "../core/game.ts";
import { odds, type OddsOptions } from "./odds.ts";
import type { Odds } from "./report.ts";

/** The odds of several games, to set side by side. */
export async function compare(games: readonly Game[], options: OddsOptions = {}): Promise<Odds[]> {
  const found: Odds[] = [];
  for (const game of games) {
    const onProgress = (done: number): void => options.onProgress?.((found.length + done) / games.length);
    found.push(await odds(game, { ...options, onProgress }));
  }
  return found;
}
