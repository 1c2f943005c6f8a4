import { didYouMean, InputError } from "./errors.ts";
import { LIMITS } from "./limits.ts";
import { isPrintable, listed, quote, spelling } from "./text.ts";

export const BOT_LEVELS = ["random", "casual", "expert"] as const;
export type BotLevel = (typeof BOT_LEVELS)[number];

/** Who sits in a seat: a person, unless `bot` is set. */
export interface Player {
  readonly name: string;
  readonly bot?: BotLevel;
}

export function parseBotLevel(text: string): BotLevel {
  const level = spelling(text, BOT_LEVELS);
  if (level) return level;
  const levels = listed(BOT_LEVELS);
  throw new InputError(
    `There is no bot ${quote(text)}.${didYouMean(text, BOT_LEVELS)} The levels are ${levels}.`,
  );
}

/** A name without stray spaces. Throws if it is empty, too long, or would not print. */
export function parseName(text: string): string {
  const name = text.trim().normalize("NFC");
  if (name === "") throw new InputError("A name cannot be empty.");
  if ([...name].length > LIMITS.nameLength) {
    throw new InputError(
      `The name ${quote(name)} is too long: the limit is ${LIMITS.nameLength} characters.`,
    );
  }
  if (!isPrintable(name)) throw new InputError(`The name ${quote(name)} has a control character in it.`);
  return name;
}

/** A table's names, which must tell the players apart. */
export function parseNames(texts: readonly string[]): string[] {
  const names = texts.map(parseName);
  const twice = names.find((name, i) => names.indexOf(name) !== i);
  if (twice !== undefined)
    throw new InputError(`Two players are called ${quote(twice)}. Give each their own name.`);
  return names;
}

export const seatNames = (players: number): string[] =>
  Array.from({ length: players }, (_, seat) => `Player ${seat + 1}`);
