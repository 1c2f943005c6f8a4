// Everything that the app asks of a worker. Input and output are plain data, and each job loads its code on first use.
import { unpredictable } from "../../core/chance.ts";
import type { BotLevel } from "../../core/players.ts";
import type { Resources } from "../../core/resources.ts";
import { gameFor, type KnownGame } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import type { OddsOptions } from "../../study/odds.ts";
import type { Odds } from "../../study/report.ts";

/** A game, in a form that can be sent to a worker. */
export interface GameSpec {
  readonly rules: Rules;
  readonly players: number;
}

type Asked<Options> = Omit<Options, keyof Resources>;

const gameOf = ({ rules, players }: GameSpec): KnownGame => gameFor(rules, players);

export const jobs = {
  async botMove(input: GameSpec & { level: BotLevel; view: unknown }, resources: Resources): Promise<string> {
    const { createBot } = await import("../../bots/index.ts");
    const game = gameOf(input);
    const bot = await createBot(game, input.level, { ...resources, wait: false });
    return game.format(bot(input.view, unpredictable));
  },

  async odds(input: GameSpec & Asked<OddsOptions>, resources: Resources): Promise<Odds> {
    const { odds } = await import("../../study/odds.ts");
    return odds(gameOf(input), { ...input, ...resources });
  },

  /** Simulated odds after about this many seconds. */
  async simulate(
    input: GameSpec & { seconds: number; distribution?: boolean },
    resources: Resources,
  ): Promise<Odds> {
    const { simulateFor } = await import("../../study/odds.ts");
    return simulateFor(gameOf(input), input.seconds, { ...input, ...resources });
  },
};

export type JobName = keyof typeof jobs;
export type JobInput<Name extends JobName> = Parameters<(typeof jobs)[Name]>[0];
export type JobOutput<Name extends JobName> = Awaited<ReturnType<(typeof jobs)[Name]>>;
