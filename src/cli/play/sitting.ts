import type { Bot } from "../../bots/bot.ts";
import { type Random, seeded, unpredictable } from "../../core/chance.ts";
import { InputError, isInputError } from "../../core/errors.ts";
import { filled } from "../../core/lists.ts";
import { type MatchEvent, STOP } from "../../core/position.ts";
import type { Gloss, Words } from "../../core/words.ts";
import { wordsFor } from "../../games/catalog.ts";
import type { OpenedRecord } from "../../games/saved.ts";
import { saveRecord } from "../../node/record-file.ts";
import { advise } from "../../study/advise.ts";
import { seatBots } from "../../study/simulate/runner.ts";
import { adviceLines } from "../advice.ts";
import { ruleSheet } from "../rule-sheet.ts";
import { shellWord } from "../shell-words.ts";
import { glossary, style } from "../text.ts";
import { withResources } from "../work.ts";
import { Screen } from "./screen.ts";
import type { Terminal } from "./terminal.ts";
import { movesIn } from "./typed.ts";

const BOT_PAUSE_MS = 600;
const HINTS_SHOWN = 5;
/** Bots can outrun the disk when nobody is watching, so their moves are then saved in bunches. */
const UNWATCHED_SAVE_MS = 250;

const COMMANDS: readonly Gloss[] = [
  ["hint", "rank your moves"],
  ["undo", "take back the last move that a person made"],
  ["table", "show the table again"],
  ["rules", "show the rules"],
  ["stop", "play out this round, then the leaders win"],
  ["quit", "leave for now; the game is saved"],
];

/** One stretch of play at the terminal, until the game ends or the players leave. */
export class Sitting {
  readonly #opened: OpenedRecord;
  readonly #path: string;
  readonly #terminal: Terminal;
  readonly #words: Words;
  readonly #screen: Screen;
  readonly #began = performance.now();
  /** The log's length before each thing that a person did. */
  readonly #undoPoints: number[] = [];
  #bots: Bot[] = [];
  #savedAt = 0;
  /** A person has just chosen to throw, so they are not asked again. */
  #throwFollows = false;

  constructor(opened: OpenedRecord, path: string, terminal: Terminal) {
    const { game, match, record } = opened;
    [this.#opened, this.#path, this.#terminal] = [opened, path, terminal];
    this.#words = wordsFor(
      game,
      record.players.map(({ name }) => name),
    );
    this.#screen = new Screen(match, this.#words, record.players, terminal);
  }

  async run(): Promise<void> {
    const { game, match, record } = this.#opened;
    this.#save();
    const levels = record.players.map(({ bot }) => bot ?? "random");
    this.#bots = await withResources("The expert is studying the game", {}, (resources) =>
      seatBots(game, levels, resources),
    );
    this.#terminal.say([
      style.bold(game.rules.title),
      ...glossary(this.#words.key),
      style.dim("Type help for the moves and commands."),
    ]);
    for (let playing = true; playing && !match.result && !this.#terminal.interrupted;) {
      if (this.#timeIsUp()) {
        this.#terminal.say([style.bold("Time is up.")]);
        this.#did(match.play(STOP));
      } else playing = await this.#next();
    }
    this.#save();
    this.#screen.cover(true);
    if (match.result) this.#screen.showTable();
    const next = match.result
      ? "See where it turned with: teetotum review"
      : "Saved. Go on with: teetotum play --resume";
    this.#terminal.say([...(match.result ? [] : [""]), style.dim(`${next} ${shellWord(this.#path)}`)]);
  }

  get #real(): boolean {
    return this.#opened.record.settings.dice === "real";
  }

  get #secondsPlayed(): number {
    return (this.#opened.record.settings.secondsPlayed ?? 0) + (performance.now() - this.#began) / 1000;
  }

  /** A seed gives each move of the log its own stream, so undo and resume do not change the dice to come. */
  get #random(): Random {
    const { seed } = this.#opened.record.settings;
    return seed === undefined ? unpredictable : seeded(seed, this.#opened.match.log.length);
  }

  #timeIsUp(): boolean {
    const { minutes } = this.#opened.record.settings;
    return (
      minutes !== undefined && this.#secondsPlayed >= 60 * minutes && !this.#opened.match.scene().stopping
    );
  }

  #save(): void {
    const { record, match } = this.#opened;
    const secondsPlayed = record.settings.minutes === undefined ? undefined : Math.round(this.#secondsPlayed);
    saveRecord(this.#path, { ...record, settings: { ...record.settings, secondsPlayed }, moves: match.log });
    this.#savedAt = performance.now();
  }

  #did(events: readonly MatchEvent[]): void {
    if (this.#terminal.live || performance.now() - this.#savedAt > UNWATCHED_SAVE_MS) this.#save();
    this.#screen.tell(events);
  }

  #roll(): void {
    const { match } = this.#opened;
    const together = match.actor.kind === "chance" ? (match.actor.together ?? 1) : 1;
    this.#did(filled(together, null).flatMap(() => match.roll(this.#random)));
  }

  /** Lets whoever is next move. Says whether to go on. */
  async #next(): Promise<boolean> {
    const { game, match, record } = this.#opened;
    const { kind, seat } = match.actor;
    const isBot = seat !== null && record.players[seat].bot !== undefined;
    const automatic = kind === "chance" && !this.#real && (seat === null || this.#throwFollows);
    this.#throwFollows = false;
    if (!isBot && !automatic) return this.#askPerson();
    if (isBot && (this.#terminal.live || match.log.length % 256 === 0))
      await this.#terminal.pause(BOT_PAUSE_MS);
    if (kind === "chance") this.#roll();
    else this.#did(match.play(game.format(this.#bots[seat](match.scene(seat).view, this.#random))));
    return true;
  }

  async #askPerson(): Promise<boolean> {
    const { match } = this.#opened;
    const { kind, seat } = match.actor;
    this.#save();
    if (kind === "choice" && !(await this.#screen.reveal(seat))) return false;
    this.#screen.showTable();
    const enter = kind === "chance" && !this.#real ? style.dim(" (press Enter)") : "";
    const question =
      style.bold(this.#words.prompt(match.scene(this.#screen.viewer).view, this.#real)) + enter;
    for (const before = match.log.length; match.log.length === before;) {
      const line = (await this.#terminal.ask(question))?.trim();
      if (line === undefined || /^(quit|exit)$/i.test(line)) return false;
      try {
        await this.#obey(line);
      } catch (error) {
        if (!isInputError(error)) throw error;
        this.#terminal.say([style.yellow(error.message)]);
      }
    }
    return true;
  }

  async #obey(line: string): Promise<void> {
    const { game, match } = this.#opened;
    switch (line.toLowerCase()) {
      case "help":
      case "?":
        return this.#terminal.say(glossary([...this.#words.typing(this.#real), ...COMMANDS]));
      case "rules":
        return this.#terminal.say(ruleSheet(game.rules));
      case "table":
        return this.#screen.showTable();
      case "undo":
        return this.#undo();
      case "hint":
        return this.#hint();
      default: {
        const before = match.log.length;
        this.#move(line);
        this.#undoPoints.push(before);
      }
    }
  }

  #move(line: string): void {
    const { match } = this.#opened;
    const { kind, seat } = match.actor;
    if (kind === "chance" && !this.#real && line.toLowerCase() !== STOP) {
      if (/^(|r|roll|s|spin|t|throw|go)$/i.test(line)) return this.#roll();
      throw new InputError(
        "Press Enter to throw, or type help. To enter your own throws, play with --dice real.",
      );
    }
    if (line === "") throw new InputError("Type a move, or help to see what can be typed.");
    const events = movesIn(match, line).flatMap((move) => match.play(move));
    this.#throwFollows =
      kind === "choice" &&
      match.actor.seat === seat &&
      !events.some(({ type }) => type === "turn" || type === "round");
    this.#did(events);
  }

  #undo(): void {
    const { match, record } = this.#opened;
    const byPerson = ([seat, move]: (typeof match.log)[number]): boolean =>
      seat === null ? this.#real || move === STOP : !record.players[seat].bot;
    const point = this.#undoPoints.pop() ?? match.log.findLastIndex(byPerson);
    if (point < 0) throw new InputError("There is no move to take back.");
    match.undo(match.log.length - point);
    this.#screen.cover(true);
    this.#terminal.say(["Taken back."]);
  }

  async #hint(): Promise<void> {
    const { game, match } = this.#opened;
    const scene = match.scene(match.actor.seat);
    const advice = await withResources("Solving", {}, (resources) => advise(game, scene, resources));
    this.#terminal.say(adviceLines(advice, HINTS_SHOWN));
  }
}
