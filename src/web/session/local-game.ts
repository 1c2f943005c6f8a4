import { InputError } from "../../core/errors.ts";
import type { Actor, Seat } from "../../core/game.ts";
import { indicesOf } from "../../core/lists.ts";
import { Match, replay } from "../../core/match.ts";
import type { BotLevel } from "../../core/players.ts";
import { type MatchEvent, STOP } from "../../core/position.ts";
import type { GameRecord } from "../../core/record.ts";
import { type KnownGame, remakeGame } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import { makeRecord } from "../../games/saved.ts";
import { type Signal, signal } from "../signal.ts";
import type { SavedGame, Unsettled } from "../store/games.ts";

/** The last thing that happened to a game. */
export interface Change {
  readonly tick: number;
  readonly latest: readonly MatchEvent[];
  /** It was done in another tab. */
  readonly elsewhere: boolean;
}

const isDealing = ({ kind, seat }: Actor): boolean => kind === "chance" && seat === null;

/** A match on this device, which saves itself after every change and follows the changes of other tabs. */
export class LocalGame {
  readonly game: KnownGame;
  readonly changes = signal<Change>({ tick: 0, latest: [], elsewhere: false });
  readonly #store: Signal<SavedGame | undefined>;
  #saved: SavedGame;
  #match: Match;
  #unsavedSeconds = 0;

  /** Throws an `InputError` if the saved moves are not a legal game. */
  constructor(store: Signal<SavedGame | undefined>, saved: SavedGame) {
    this.game = remakeGame(saved.record.rules, saved.record.players.length);
    this.#match = new Match(this.game, saved.record.moves);
    [this.#store, this.#saved] = [store, saved];
  }

  get match(): Pick<Match, "actor" | "scene" | "result" | "midRound" | "fits"> {
    return this.#match;
  }

  get record(): GameRecord<Rules> {
    return this.#saved.record;
  }

  get unsettled(): Unsettled | undefined {
    return this.#saved.unsettled;
  }

  get real(): boolean {
    return this.record.settings.dice === "real";
  }

  get people(): Seat[] {
    return indicesOf(this.record.players, ({ bot }) => !bot);
  }

  get secondsLeft(): number | undefined {
    const { minutes, secondsPlayed = 0 } = this.record.settings;
    return minutes && Math.max(0, 60 * minutes - secondsPlayed - this.#unsavedSeconds);
  }

  get peopleToMove(): boolean {
    return this.#isForPeople(this.#match.actor);
  }

  /** Whether a deal is over, and people are to ask for the next once they have seen it. */
  get waitsToDeal(): boolean {
    const { actor, midRound } = this.#match;
    const betweenDeals = isDealing(actor) && !midRound && this.#match.scene().rounds > 0;
    return betweenDeals && !this.real && this.people.length > 0;
  }

  /** Takes up what another tab has saved, and says whether there was any. */
  catchUp(): boolean {
    const saved = this.#store.get();
    if (!saved || saved === this.#saved) return false;
    [this.#saved, this.#match, this.#unsavedSeconds] = [saved, new Match(this.game, saved.record.moves), 0];
    this.changes.set({ tick: this.changes.get().tick + 1, latest: [], elsewhere: true });
    return true;
  }

  play(move: string): void {
    this.#change(() => ({ latest: this.#match.play(move) }));
  }

  /** Throws all the dice that go together, or deals until someone has a move or the deal is over. */
  roll(): void {
    this.#change(() => {
      const { actor } = this.#match;
      const latest = [...this.#match.roll()];
      const together = (actor.kind === "chance" && actor.together) || 1;
      for (let i = 1; i < together && this.#match.actor.kind === "chance"; i++)
        latest.push(...this.#match.roll());
      while (isDealing(actor) && isDealing(this.#match.actor) && this.#match.midRound) {
        latest.push(...this.#match.roll());
      }
      return { latest };
    });
  }

  /** Counts time at the table, and calls the game off when the agreed time is up. */
  passTime(seconds: number): void {
    if (this.#match.result) return;
    this.#unsavedSeconds += seconds;
    if (this.secondsLeft === 0 && !this.#match.scene().stopping) this.play(STOP);
  }

  /** Takes back the last thing that a person did, with all that bots and the dealer have done since. */
  undo(): void {
    const { log } = this.#match;
    let [actor, midThrow, last] = [this.game.actor(this.game.start), false, -1];
    for (const { entry, position } of replay(this.game, log)) {
      const byHand = entry[1] === STOP ? this.secondsLeft !== 0 : this.#isForPeople(actor) && !midThrow;
      if (byHand) last = position.moves - 1;
      midThrow = !this.real && actor.kind === "chance" && (actor.together ?? 1) > 1;
      actor = this.game.actor(position.state);
    }
    if (last < 0) throw new InputError("There is no move of yours to take back.");
    this.#change(() => (this.#match.undo(log.length - last), {}));
  }

  handOver(seat: Seat, bot: BotLevel | undefined): void {
    const { players } = this.record;
    this.#change(() => ({ players: players.with(seat, { name: players[seat].name, ...(bot && { bot }) }) }));
  }

  correct(index: number, move: string): void {
    const { moves = [], before = this.record.moves } = this.unsettled ?? {};
    this.#change(() => ({ unsettled: { moves: [...this.#match.correct(index, move), ...moves], before } }));
  }

  dropLeftover(count: number): void {
    this.#change(() => ({ unsettled: { ...this.unsettled!, moves: this.unsettled!.moves.slice(count) } }));
  }

  /** Plays as many of the moves that a correction left over as now fit. */
  resumeLeftover(): void {
    this.#change(() => {
      const moves = [...this.unsettled!.moves];
      while (moves.length > 0 && this.#match.fits(moves[0])) this.#match.play(moves.shift()![1]);
      return { unsettled: { ...this.unsettled!, moves } };
    });
  }

  revertCorrection(): void {
    this.#change(() => {
      this.#match = new Match(this.game, this.unsettled!.before);
      return { unsettled: { moves: [], before: [] } };
    });
  }

  /** Whether a move is a person's, and not a bot's or the app's own dealer's. */
  #isForPeople({ kind, seat }: Actor): boolean {
    return kind !== "over" && (seat === null ? this.real : !this.record.players[seat].bot);
  }

  #change(
    act: () => Partial<Pick<Change, "latest"> & Pick<GameRecord, "players"> & { unsettled: Unsettled }>,
  ): void {
    // A tap on a position that another tab has left behind would overwrite that tab's moves.
    if (this.catchUp()) return;
    const { latest = [], players = this.record.players, unsettled = this.unsettled } = act();
    const secondsPlayed = (this.record.settings.secondsPlayed ?? 0) + this.#unsavedSeconds;
    const settings = { ...this.record.settings, secondsPlayed };
    const { turns, result } = this.#match.scene();
    this.#unsavedSeconds = 0;
    this.#saved = {
      record: makeRecord(this.record.rules, players, this.#match.log, settings),
      playedAt: Date.now(),
      turns,
      result,
      unsettled: unsettled?.moves.length ? unsettled : undefined,
    };
    this.#store.set(this.#saved);
    this.changes.set({ tick: this.changes.get().tick + 1, latest, elsewhere: false });
  }
}
