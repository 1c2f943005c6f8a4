import type { Game } from "../core/game.ts";
import type { BotLevel } from "../core/players.ts";
import { isKnownGame } from "../games/catalog.ts";
import type { FamilyId } from "../games/index.ts";
import { type Bot, type Bots, type Expert, type ExpertOptions, randomBot } from "./bot.ts";

const families: Partial<Record<FamilyId, () => Promise<{ bots: Bots }>>> = {
  farkle: () => import("./farkle/index.ts"),
  orchard: () => import("./orchard/index.ts"),
  hazard: () => import("./hazard/index.ts"),
  nodde: () => import("./nodde/index.ts"),
  "thirty-one": () => import("./thirty-one/index.ts"),
};

const loaderOf = (game: Game): (() => Promise<{ bots: Bots }>) | undefined =>
  isKnownGame(game) ? families[game.rules.extends] : undefined;

/** Whether the levels differ. They do not in a game without choices, nor in one that a user wrote. */
export const hasBots = (game: Game): boolean => loaderOf(game) !== undefined;

export async function createExpert(game: Game, options: ExpertOptions = {}): Promise<Expert | undefined> {
  return (await loaderOf(game)?.())?.bots.expert(game, options);
}

export async function createBot(game: Game, level: BotLevel, options: ExpertOptions = {}): Promise<Bot> {
  const bots = level === "random" ? undefined : (await loaderOf(game)?.())?.bots;
  if (!bots) return randomBot(game);
  if (level === "casual") return bots.casual(game);
  const expert = await bots.expert(game, options);
  return (view) => expert.choose(view);
}
