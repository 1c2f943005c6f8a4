import * as z from "zod";
import { commonKeys, count } from "../../core/rules/keys.ts";

export const schema = z.strictObject({
  ...commonKeys("hazard", "Hazard"),
  main: z
    .enum(["call", "throw"])
    .default("call")
    .describe("Whether the caster names the main or throws for it."),
  against: z.enum(["bank", "players"]).default("bank").describe("Who covers the caster's stake."),
  purse: count(1).default(20).describe("Counters for each player at the start."),
  sideBets: z
    .boolean()
    .default(true)
    .describe("Whether the others may back the chance or the main against the bank."),
  losses: count(1).default(3).describe("The dice pass on after this many losses running."),
  rounds: count(1).default(2).describe("The game ends when the dice have gone round this many times."),
});

export type HazardRules = z.infer<typeof schema>;

export const hasSideBets = ({ sideBets, against }: HazardRules): boolean => sideBets && against === "bank";
