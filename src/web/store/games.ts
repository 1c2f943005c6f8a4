import * as z from "zod";
import type { Patch } from "../../core/family.ts";
import type { Entry } from "../../core/position.ts";
import { type GameRecord, parseRecord } from "../../core/record.ts";
import { resolveRules } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import type { Signal, Source } from "../signal.ts";
import { slot } from "./slot.ts";
import { onStoreChange, storedNames } from "./storage.ts";

/** What a correction left over, kept until the players settle it. */
export interface Unsettled {
  /** The later moves that no longer fit. */
  readonly moves: readonly Entry[];
  /** The whole log as it was, so that the correction can be taken back. */
  readonly before: readonly Entry[];
}

/** A record, with what lists need to know of it without playing it through. */
export interface SavedGame {
  readonly record: GameRecord<Rules>;
  readonly playedAt: number;
  readonly turns: number;
  readonly result: readonly number[] | null;
  readonly unsettled?: Unsettled;
}

export interface ListedGame extends SavedGame {
  readonly id: string;
}

const PREFIX = "game.";

const entries = z.array(z.tuple([z.int().nullable(), z.string()]));

const schema = z.object({
  record: z.unknown().transform((data) => {
    const record = parseRecord(data);
    return { ...record, rules: resolveRules(record.rules as Patch) };
  }),
  playedAt: z.number(),
  turns: z.number(),
  result: z.array(z.number()).nullable(),
  unsettled: z.object({ moves: entries, before: entries }).optional(),
});

const slots = new Map<string, Signal<SavedGame | undefined>>();

/** Each game has a key of its own, so tabs that play different games never write over each other. */
export function savedGame(id: string): Signal<SavedGame | undefined> {
  if (!slots.has(id))
    slots.set(
      id,
      slot<SavedGame | undefined>(PREFIX + id, (data) => schema.parse(data), undefined),
    );
  return slots.get(id)!;
}

/** Saves a game, by default one that has not begun, and gives its id. */
export function addGame(
  record: GameRecord<Rules>,
  { turns, result }: Pick<SavedGame, "turns" | "result"> = { turns: 0, result: null },
): string {
  const id = [...crypto.getRandomValues(new Uint32Array(2))].map((part) => part.toString(36)).join("");
  savedGame(id).set({ record, playedAt: Date.now(), turns, result });
  return id;
}

/** Whether anything is kept under an id, even if it cannot be read. */
export const isStored = (id: string): boolean => storedNames().includes(PREFIX + id);

export const forgetGame = (id: string): void => savedGame(id).set(undefined);

let listed: ListedGame[] | undefined;
onStoreChange(() => (listed = undefined));

/** Every game on this device, the last played first. */
export const savedGames: Source<readonly ListedGame[]> = {
  get: () =>
    (listed ??= storedNames()
      .filter((name) => name.startsWith(PREFIX))
      .flatMap((name) => {
        const id = name.slice(PREFIX.length);
        const game = savedGame(id).get();
        return game ? { id, ...game } : [];
      })
      .sort((a, b) => b.playedAt - a.playedAt)),
  subscribe: onStoreChange,
};
