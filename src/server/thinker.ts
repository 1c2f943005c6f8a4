// Work whose length a stranger's rules decide. It is done off the main thread, and cut short.
import { availableParallelism } from "node:os";
import { randomBot } from "../bots/bot.ts";
import { unpredictable } from "../core/chance.ts";
import { InputError } from "../core/errors.ts";
import type { Seat } from "../core/game.ts";
import type { BotLevel } from "../core/players.ts";
import type { Task, Threads } from "../core/resources.ts";
import type { RulesSource } from "../games/catalog.ts";
import type { Rules } from "../games/index.ts";
import { workerThreads } from "../node/threads.ts";
import type { Play } from "../protocol/table.ts";
import { think } from "../study/think.ts";
import { vet } from "../study/vet.ts";

const BUDGET_MS = 5000;

/** The levels to try on a thread. A random move needs none. */
const FALLBACKS = { expert: ["expert", "casual"], casual: ["casual"], random: [] } as const;

/** Runs tasks in turn. Each may wait for a thread for the budget, and then run for as long again. */
class Rationed {
  readonly #threads: Threads;
  readonly #budget: number;
  readonly #queue = new Set<() => void>();
  #running = 0;

  constructor(threads: Threads, budget: number) {
    [this.#threads, this.#budget] = [threads, budget];
  }

  /** Nothing, if the task ran out of time. */
  async run<Input, Output>(task: Task<Input, Output>, input: Input): Promise<Output | undefined> {
    if (this.#running < this.#threads.count) this.#running++;
    else await this.#turn();
    const signal = AbortSignal.timeout(this.#budget);
    try {
      return await this.#threads.run(task, input, signal);
    } catch (error) {
      if (signal.aborted) return undefined;
      throw error;
    } finally {
      const [next] = this.#queue;
      if (this.#queue.delete(next)) next();
      else this.#running--;
    }
  }

  #turn(): Promise<void> {
    return new Promise((resolve, reject) => {
      const giveUp = (): unknown => this.#queue.delete(resolve) && reject(new Error("Every thread is busy."));
      this.#queue.add(resolve);
      setTimeout(giveUp, this.#budget).unref();
    });
  }
}

export class Thinker {
  // Apart, so that neither awkward rules nor slow bots hold up the other.
  readonly #vetting: Rationed;
  readonly #bots: Rationed;
  readonly #onError: (error: unknown) => void;

  constructor(onError: (error: unknown) => void, threads = workerThreads, budget = BUDGET_MS) {
    this.#vetting = new Rationed(threads(1), budget);
    this.#bots = new Rationed(threads(Math.min(4, Math.max(1, availableParallelism() - 1))), budget);
    this.#onError = onError;
  }

  /** Resolved rules. Throws an `InputError` if they are not valid, or if `players` cannot play by them. */
  async vet(rules: RulesSource, players?: number): Promise<Rules> {
    const resolved = await this.#vetting.run(vet, { rules, players });
    if (!resolved) throw new InputError("These rules take too long to check.");
    return resolved;
  }

  /** Always a legal move: a bot that is out of time gives way to a simpler one. */
  async choose({ game, position }: Play, seat: Seat, wanted: BotLevel): Promise<string> {
    const view = game.view(position.state, seat);
    for (const level of FALLBACKS[wanted]) {
      const question = { rules: game.rules, players: game.players, level, view };
      const move = await this.#bots.run(think, question).catch(this.#onError);
      if (move) return move;
    }
    return game.format(randomBot(game)(view, unpredictable));
  }
}
