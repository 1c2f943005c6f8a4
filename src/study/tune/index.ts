import { InputError } from "../../core/errors.ts";
import type { Patch } from "../../core/family.ts";
import { isCooperative } from "../../core/game.ts";
import { maxBy, sum } from "../../core/lists.ts";
import { pacer, type Resources } from "../../core/resources.ts";
import { difference, merge, settingsOf } from "../../core/rules/layer.ts";
import { type KnownGame, traditionOf } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import { edgeOf, type Odds } from "../report.ts";
import { type Dial, knobsOf } from "./knobs.ts";
import { type Trial, trialsOf } from "./trial.ts";

const IN_TIME = 0.9;
/** A game that takes less than this share of the time is lengthened. */
const WELL_FILLED = 0.6;
/** Seats count as fair when the best is no more than this share of an even chance above the worst. */
const FAIR_EDGE = 0.2;
const WIN_RATE_SLACK = 0.05;
const MOST_SUGGESTIONS = 4;

export interface TuneOptions extends Resources {
  /** Nine games in ten should end within this time. */
  readonly minutes?: number;
  readonly secondsPerTurn?: number;
  /** For a co-operative game: the share of games that should be won. */
  readonly winRate?: number;
}

export interface Suggestion {
  /** Whether it keeps every promise. If none does, the nearest are given. */
  readonly fits: boolean;
  /** What changes, as a patch on the rules that were tuned. */
  readonly changes: Patch;
  /** The same as `KEY=VALUE` settings. With none, the game already fits. */
  readonly settings: readonly string[];
  /** It ends the game after so many rounds or turns, however it stands. */
  readonly cutOff: boolean;
  /** A valid rules file. */
  readonly rules: Rules;
  /** The share of simulated games that ended in time. */
  readonly inTime: number;
  readonly fair: boolean;
  readonly odds: Odds;
}

export interface Tuning {
  readonly secondsPerTurn: number;
  /** The game as it stands. */
  readonly current: Odds;
  /** Fewest changes first. */
  readonly suggestions: readonly Suggestion[];
}

function checkWishes(game: KnownGame, { minutes, winRate, secondsPerTurn }: TuneOptions): void {
  if (minutes === undefined && winRate === undefined)
    throw new InputError("Say how many minutes the game should take.");
  if (![minutes, secondsPerTurn].every((value) => value === undefined || value > 0)) {
    throw new InputError("The minutes and the seconds for a turn must be above 0.");
  }
  if (winRate === undefined) return;
  if (!(winRate > 0 && winRate <= 1))
    throw new InputError("A win rate is above 0 and at most 1, such as 0.8.");
  if (!isCooperative(game) || !knobsOf(game.rules).ease) {
    throw new InputError(
      `A win rate is for co-operative games with birds, and ${game.rules.title} is not one.`,
    );
  }
}

/** The index of the last item that passes a test which all before it pass too, or -1. */
async function lastPassing<T>(items: readonly T[], passes: (item: T) => Promise<boolean>): Promise<number> {
  let [passed, failed] = [-1, items.length];
  while (failed - passed > 1) {
    const middle = (passed + failed) >> 1;
    if (await passes(items[middle])) passed = middle;
    else failed = middle;
  }
  return passed;
}

/** The smallest changes of a game's rules that fill an agreed time without overrunning it, and keep the seats fair. */
export async function tune(game: KnownGame, options: TuneOptions): Promise<Tuning> {
  checkWishes(game, options);
  const { minutes = Infinity, winRate, secondsPerTurn = traditionOf(game.rules).secondsPerTurn } = options;
  const turns = Math.floor((minutes * 60) / secondsPerTurn);
  const trials = trialsOf(game, turns, { ...options, onProgress: undefined, threads: undefined });
  const knobs = knobsOf(game.rules);
  const current = await trials.play({}, "close");
  const playable = (dial: Dial, under: Patch): Patch[] =>
    dial.map((patch) => merge(under, patch) as Patch).filter((patch) => trials.gameWith(patch));

  const rateMiss = ({ odds }: Trial): number => (winRate === undefined ? 0 : Math.abs(odds.win[0] - winRate));
  const fills = ({ odds }: Trial): number => (turns === Infinity ? 1 : odds.turns.p90 / turns);
  // The margin of three standard errors is what makes the promise hold on fresh dice.
  const surelyInTime = ({ inTime, odds }: Trial): boolean =>
    inTime === 1 || inTime >= IN_TIME + 3 * Math.sqrt((IN_TIME * (1 - IN_TIME)) / odds.games!);
  const isFair = ({ odds }: Trial): boolean =>
    odds.noWinner <= (isCooperative(game) ? 1 : current.odds.noWinner + 0.05) &&
    edgeOf(odds) - odds.error <=
      Math.max((FAIR_EDGE * sum(odds.win)) / game.players, edgeOf(current.odds) + current.odds.error);

  /** A patch with the birds that come nearest to the win rate. */
  async function eased(patch: Patch): Promise<Patch> {
    if (winRate === undefined || rateMiss(await trials.play(patch, "quick")) < WIN_RATE_SLACK / 2)
      return patch;
    const dial = playable(knobs.ease!, patch);
    const harder = await lastPassing(
      dial,
      async (each) => (await trials.play(each, "quick")).odds.win[0] < winRate,
    );
    const near = dial.slice(Math.max(0, harder), harder + 2);
    const misses = new Map<Patch, number>();
    for (const each of near) misses.set(each, rateMiss(await trials.play(each, "quick")));
    return maxBy(near, (each) => -misses.get(each)!);
  }

  /** The longest game on a dial that is surely in time, or else the shortest. */
  async function turn(patches: readonly Patch[]): Promise<Trial> {
    const longest = await lastPassing(
      patches,
      async (patch) => (await trials.play(await eased(patch), "quick")).inTime >= IN_TIME,
    );
    for (let i = Math.max(0, longest); ; i--) {
      const trial = await trials.play(await eased(patches[i]), "close");
      if (i === 0 || surelyInTime(trial)) return trial;
    }
  }

  const first = knobs.dials.at(0) ?? [];
  const searches = [
    { dial: [{}], under: {} },
    ...(turns === Infinity ? [] : knobs.dials.map((dial) => ({ dial, under: {} }))),
    ...(turns < current.odds.turns.p90 && knobs.cutOff ? [{ dial: knobs.cutOff, under: {} }] : []),
    ...(turns === Infinity ? [] : knobs.switches.map((under) => ({ dial: first, under }))),
  ];
  const found = new Map<string, Suggestion & { readonly miss: number }>();
  const pace = pacer(options);
  const good = (): Suggestion[] => [...found.values()].filter(({ miss }) => miss === 0);
  for (const [i, { dial, under }] of searches.entries()) {
    await pace(i / searches.length);
    const patches = playable(dial, under);
    if (patches.length === 0) continue;
    const trial = await turn(patches);
    const changes = difference({ ...game.rules }, { ...trial.game.rules });
    const settings = settingsOf(changes);
    const fair = isFair(trial);
    const fits = fair && surelyInTime(trial) && rateMiss(trial) <= WIN_RATE_SLACK;
    const overrun = surelyInTime(trial) ? 0 : Math.max(0, fills(trial) - 1);
    const miss = fits
      ? Math.max(0, WELL_FILLED - fills(trial))
      : 1 + overrun + rateMiss(trial) + edgeOf(trial.odds);
    const { odds, inTime } = trial;
    const cutOff = dial === knobs.cutOff;
    found.set(settings.toSorted().join(), {
      fits,
      changes,
      settings,
      cutOff,
      rules: trial.game.rules,
      inTime,
      fair,
      odds,
      miss,
    });
    if (good().length >= MOST_SUGGESTIONS || good().some(({ settings }) => settings.length === 0)) break;
  }

  const all = [...found.values()].sort((a, b) => a.miss - b.miss);
  const fitting = all.filter(({ fits }) => fits);
  const suggestions = (fitting.length > 0 ? fitting.slice(0, MOST_SUGGESTIONS) : all.slice(0, 2)).map(
    ({ miss, ...suggestion }) => ({
      suggestion,
      order:
        fitting.length > 0 ? suggestion.settings.length + Number(suggestion.cutOff) / 2 + miss / 4 : miss,
    }),
  );
  return {
    secondsPerTurn,
    current: current.odds,
    suggestions: suggestions.sort((a, b) => a.order - b.order).map(({ suggestion }) => suggestion),
  };
}
