import type { Family } from "../core/family.ts";
import { farkle } from "./farkle/index.ts";
import { hazard } from "./hazard/index.ts";
import { nodde } from "./nodde/index.ts";
import { orchard } from "./orchard/index.ts";
import { spinner } from "./spinner/index.ts";
import { thirtyOne } from "./thirty-one/index.ts";

// prettier-ignore
const all = [
  spinner,
  orchard,
  hazard,
  farkle,
  nodde,
  thirtyOne,
] as const;

/** The resolved rules of any family. `extends` tells which. */
export type Rules = Parameters<(typeof all)[number]["explain"]>[0];
export type FamilyId = Rules["extends"];

export const families: readonly Family<Rules>[] = all;

export const familyOf = (rules: Rules): Family<Rules> => families.find(({ id }) => id === rules.extends)!;
