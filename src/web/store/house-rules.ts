import * as z from "zod";
import { resolveRules } from "../../games/catalog.ts";
import type { Rules } from "../../games/index.ts";
import { slot } from "./slot.ts";

const list = z.array(z.record(z.string(), z.unknown()));

/** The house rules saved on this device, resolved, newest first. Their titles tell them apart. */
export const houseRules = slot<readonly Rules[]>(
  "house-rules",
  (data) => list.parse(data).map(resolveRules),
  [],
);

const allBut = (title: string): Rules[] => houseRules.get().filter((rules) => rules.title !== title);

/** Saves rules, in place of any with the same title. */
export const saveHouseRules = (rules: Rules): void => houseRules.set([rules, ...allBut(rules.title)]);

export const forgetHouseRules = (title: string): void => houseRules.set(allBut(title));
