import * as z from "zod";
import { commonKeys, count } from "../../core/rules/keys.ts";

/** The trees, in order. A game has the first `trees` of them. */
export const FRUITS = ["cherry", "pear", "apple", "plum", "peach", "lemon", "orange", "fig"] as const;
export type Fruit = (typeof FRUITS)[number];

export const schema = z.strictObject({
  ...commonKeys("orchard", "Orchard"),
  trees: count(1, FRUITS.length).default(4).describe("Trees in the orchard. The die has a face for each."),
  fruit: count(1).default(10).describe("Fruits on each tree at the start."),
  basket: count().default(2).describe("Fruits that the basket lets the roller pick, from any trees."),
  birds: count(1).default(9).describe("Everyone loses when this many birds have been rolled."),
});

export type OrchardRules = z.infer<typeof schema>;

export const fruitsOf = ({ trees }: OrchardRules): Fruit[] => FRUITS.slice(0, trees);
