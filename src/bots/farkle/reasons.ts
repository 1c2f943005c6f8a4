// Why a move is good or bad, in terms that a player can take to the next game.
import { capitalised, grouped, percent } from "../../core/text.ts";
import type { FarkleRules } from "../../games/farkle/rules.ts";
import { NUMBER_WORDS } from "../../games/farkle/scoring.ts";
import { afterTurn, isOver, leastBank, mustThrowOn, pointsNeeded } from "../../games/farkle/standings.ts";
import type { FarkleState } from "../../games/farkle/state.ts";
import { farkleChance } from "../../games/farkle/throws.ts";

const someDice = (count: number): string => `${NUMBER_WORDS[count]} ${count === 1 ? "die" : "dice"}`;

function risk(rules: FarkleRules, left: number): string {
  const chance = farkleChance(rules, left);
  if (chance === 0) return `${someDice(left)} cannot farkle`;
  return `${someDice(left)} ${left === 1 ? "farkles" : "farkle"} ${chance < 0.2 ? "only " : ""}${percent(chance, 0)} of the time`;
}

/** How the mover would stand after banking. */
function standing({ target }: FarkleRules, { totals, mover, turn }: FarkleState): string {
  const total = totals[mover] + turn;
  const rivals = totals.filter((_, seat) => seat !== mover);
  if (rivals.length === 0) return `${grouped(target - total)} from the target`;
  const lead = total - Math.max(...rivals);
  return lead === 0 ? "level" : `${grouped(Math.abs(lead))} ${lead > 0 ? "ahead" : "behind"}`;
}

const bankWins = (rules: FarkleRules, state: FarkleState): boolean =>
  state.turn >= pointsNeeded(rules, state) && isOver(rules, afterTurn(rules, state, state.turn));

function forBanking(rules: FarkleRules, state: FarkleState): string {
  const short = pointsNeeded(rules, state) - state.turn;
  if (bankWins(rules, state)) return state.totals.length > 1 ? "it wins the game" : "it reaches the target";
  if (state.closer !== null && short > 0)
    return `it is ${grouped(short)} short of the lead, in your last turn`;
  if (short <= 0) {
    const others = state.closer === null ? "it starts the last turns" : "others still have a last turn";
    return `${others}, with you ${standing(rules, state)}, and ${risk(rules, state.left)}`;
  }
  const gift = rules.piggyback ? ", though the next player may piggyback" : "";
  return `${risk(rules, state.left)}, and banking leaves you ${standing(rules, state)}${gift}`;
}

function forRolling(rules: FarkleRules, state: FarkleState): string {
  const { totals, mover, turn, left } = state;
  const [least, short] = [leastBank(rules, totals[mover]), pointsNeeded(rules, state) - turn];
  if (turn === 0) return `there is nothing to bank yet, and ${risk(rules, left)}`;
  if (mustThrowOn(rules, left)) return `hot dice must be thrown, and ${risk(rules, left)}`;
  if (turn < least) return `a bank needs ${grouped(least)}, and you have ${grouped(turn)}`;
  if (bankWins(rules, state)) return "there is nothing more to gain, since banking wins";
  if (state.closer !== null && short > 0) return `you need ${grouped(short)} more to lead, in your last turn`;
  const penalty = totals[mover] - afterTurn(rules, state, 0).totals[mover];
  const stake = `${grouped(turn)}${penalty > 0 ? ` and a penalty of ${grouped(penalty)}` : ""}`;
  return `${risk(rules, left)}, with ${stake} at stake; banking would leave you ${standing(rules, state)}`;
}

/** For rolling or banking, in a state with that choice. */
export const decisionReason = (rules: FarkleRules, state: FarkleState, banks: boolean): string =>
  capitalised((banks ? forBanking : forRolling)(rules, state));

/** For a keep, from the state that it leads to and what to do there. */
export function keepReason(rules: FarkleRules, after: FarkleState, banks: boolean): string {
  const next = banks ? `bank ${grouped(after.turn)}` : `roll ${someDice(after.left)}`;
  return `Then ${next}: ${(banks ? forBanking : forRolling)(rules, after)}`;
}

export const offerReason = (rules: FarkleRules, { turn, left }: FarkleState, piggybacks: boolean): string =>
  piggybacks
    ? `You start with ${grouped(turn)} but must throw, and ${risk(rules, left)}`
    : `You give up the ${grouped(turn)}, and ${risk(rules, rules.dice)}`;
