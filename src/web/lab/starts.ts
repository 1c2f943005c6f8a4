// What the lab can start from, and what it compares with.
import { difference, settingsOf } from "../../core/rules/layer.ts";
import { maxBy } from "../../core/lists.ts";
import { listings, resolveRules, traditionOf } from "../../games/catalog.ts";
import type { FamilyId, Rules } from "../../games/index.ts";

/** A top with no faces cannot be played, so one from nothing starts with about the least that can. */
export const NEW_TOP = {
  extends: "spinner",
  hand: 3,
  faces: { win: { take: 1 }, pay: { put: 1 }, rest: {}, oops: { put: 2 } },
};

const changesBetween = (base: Rules, rules: Rules): string[] =>
  settingsOf(difference({ ...base }, { ...rules }));

export const sameRules = (a: Rules, b: Rules): boolean => changesBetween(a, b).length === 0;

/** Rules as the workers get them. A title changes no odds, so typing one starts no work. */
export const untitled = (rules: Rules): Rules => ({ ...rules, title: "This game" });

export const presetsOf = (family: FamilyId): Rules[] =>
  listings.filter((listing) => listing.family.id === family).map(({ id }) => resolveRules(id));

/** The preset of their tradition that rules are most like. An invented top has only itself. */
export function nearestPreset(rules: Rules): Rules {
  const presets = traditionOf(rules).presets.map(({ id }) => resolveRules(id));
  return presets.length > 0 ? maxBy(presets, (preset) => -changesBetween(preset, rules).length) : rules;
}
