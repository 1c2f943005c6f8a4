import type * as z from "zod";
import { didYouMean, type InputError } from "../errors.ts";
import type { BaseRules, Family, Patch } from "../family.ts";
import { quote } from "../text.ts";
import { errorAt, isPatch, type Layer, merge } from "./layer.ts";
import { expected, shapeAt, shapeOf, wordsOf } from "./shape.ts";
import { tidy } from "./tidy.ts";

const valueAt = (value: unknown, path: readonly string[]): unknown =>
  path.reduce((inner, key) => (isPatch(inner) ? inner[key] : undefined), value);

/** Says what is wrong with a key, at the last layer that set it. */
function explain(
  issue: z.core.$ZodIssue,
  family: Family,
  rules: Patch,
  layers: readonly Layer[],
): InputError {
  const path = issue.path.filter((key) => typeof key === "string");
  const layer = layers.findLast(({ patch }) => valueAt(patch, path) !== undefined) ?? layers.at(-1);
  if (issue.code === "custom") return errorAt(layer, path, `${path.join(".")} ${issue.message}`);
  const shape = shapeAt(shapeOf(family.schema), path);
  const value = valueAt(rules, path);
  const given =
    typeof value === "string" ? `, not ${quote(value)}` : typeof value === "number" ? `, not ${value}` : "";
  const hint = typeof value === "string" ? didYouMean(value, wordsOf(shape)) : "";
  return errorAt(layer, path, `${path.join(".")} must be ${expected(shape)}${given}.${hint}`);
}

/** Lays users' layers, first to last, over a preset's patch and the family's defaults. */
export function resolve<Rules extends BaseRules>(
  family: Family<Rules>,
  preset: Patch,
  layers: readonly Layer[],
): Rules {
  let rules = preset;
  const tidied = layers.map((layer) => {
    const patch = tidy(layer, shapeOf(family.schema), rules);
    rules = merge(rules, family.widen?.(patch, rules) ?? patch) as Patch;
    return { ...layer, patch };
  });
  // Compiling a parser would take longer than the one parse that it serves.
  const parsed = family.schema.safeParse({ ...rules, extends: family.id }, { jitless: true });
  if (!parsed.success) throw explain(parsed.error.issues[0], family, rules, tidied);
  return parsed.data;
}
