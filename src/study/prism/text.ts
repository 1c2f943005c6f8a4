// Pieces of the PRISM language.
import type { SpinnerRules } from "../../games/spinner/rules.ts";

export interface Seated {
  readonly rules: SpinnerRules;
  readonly seats: readonly number[];
}

/** New values for some variables. */
export type Updates = Readonly<Record<string, string | number>>;

/** Users' text goes only into comments, and only as plain ASCII with no escapes, so it cannot end one. */
export const comment = (text: string): string => `// ${text.replace(/[^ -~]|\\/gu, "?")}`;

export const assigned = (updates: Updates): string =>
  Object.entries(updates)
    .map(([name, value]) => `(${name}'=${value})`)
    .join(" & ");

export const command = (guard: string, updates: Updates, action = ""): string =>
  `[${action}] ${guard} -> ${assigned(updates)};`;

/** The value of the first test that holds. */
export const firstOf = (
  cases: readonly (readonly [string, string | number])[],
  otherwise: string | number,
): string => `(${cases.map(([test, value]) => `${test} ? ${value} : `).join("")}${otherwise})`;

export const countOf = (tests: readonly string[]): string =>
  tests.map((test) => `(${test} ? 1 : 0)`).join(" + ");

/** These lines, if the rules have need of them. */
export const when = (isNeeded: unknown, ...lines: string[]): string[] => (isNeeded ? lines : []);
