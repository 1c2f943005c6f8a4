import { type Amounts, isAmounts } from "../../core/game.ts";
import { maxBy } from "../../core/lists.ts";
import { MAINS, sideOdds } from "../../games/hazard/casts.ts";
import type { HazardGame, HazardMove, HazardState } from "../../games/hazard/state.ts";
import { casterChance } from "../../solve/hazard/index.ts";

const BEST_MAIN = maxBy(MAINS, (main) => casterChance(main).valueOf());
const PASS: HazardMove = { type: "pass" };

/** The least legal amount that is at least the one wanted, or else the most. */
export const amountNear = ({ min, max, step }: Amounts<HazardMove>, wanted: number): number =>
  Math.max(min, Math.min(max, Math.ceil(wanted / step) * step));

const nearest = (amounts: Amounts<HazardMove>, wanted: number): HazardMove =>
  amounts.move(amountNear(amounts, wanted));

/** The purse to beat: the richest rival's, or alone the purse at the start. */
export const purseToBeat = ({ rules, players }: HazardGame, { purses, mover }: HazardState): number =>
  players === 1 ? rules.purse : Math.max(...purses.filter((_, seat) => seat !== mover));

/** Stakes a fifth of the purse, has a small bet on the side when behind, and quits while ahead. */
export function casualMove(game: HazardGame, state: HazardState): HazardMove {
  if (state.phase === "call") return { type: "main", main: BEST_MAIN };
  const purse = state.purses[state.mover];
  const ahead = purse > purseToBeat(game, state);
  const amounts = game.choices(state).find(isAmounts)!;
  if (state.phase === "back") return ahead ? PASS : nearest(amounts, 1);
  if (state.phase === "stake" && state.mayPass && ahead) return PASS;
  return nearest(amounts, Math.round(purse / (state.phase === "set" ? 10 : 5)));
}

/** How far past the richest rival to aim, as a share of their purse, while rivals have casts to come. */
const CUSHION = 0.4;

/**
 * Every cast favours the bank a little, so this risks the least until the last round shows what has to be beaten.
 * Then it stakes just what would get there in one go, and stops when it has.
 */
export function expertMove(game: HazardGame, state: HazardState): HazardMove {
  const { phase, purses, mover, caster, round } = state;
  if (phase === "call") return { type: "main", main: BEST_MAIN };
  const lastChance = round === game.rules.rounds - 1 && mover <= caster;
  const rivalsToCast = purses.some((purse, seat) => seat > caster && purse > 0);
  const aim = Math.floor(purseToBeat(game, state) * (rivalsToCast ? 1 + CUSHION : 1)) + 1;
  const needed = lastChance ? aim - purses[mover] : 0;
  const [amounts] = game.choices(state).filter(isAmounts);
  if (phase === "back") {
    // Hold a lead; and when behind, wait for the last caster.
    if (needed <= 0 || rivalsToCast) return PASS;
    const { on } = amounts.move(amounts.min) as HazardMove & { type: "back" };
    const { unit, pays } = sideOdds(on, state.main!, state.chance!);
    return nearest(amounts, Math.ceil(needed / pays) * unit);
  }
  if (phase === "set") return nearest(amounts, rivalsToCast ? 1 : needed);
  return needed <= 0 && state.mayPass ? PASS : nearest(amounts, needed);
}
