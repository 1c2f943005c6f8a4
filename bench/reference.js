import { readFileSync } from "node:fs";
import { pathOf } from "./processes.js";

export const reference = JSON.parse(readFileSync(pathOf("../test/support/reference.json"), "utf8"));

export const isExact = ({ method, error }) => method === "exact" && error <= 1e-9;

/** Whether a preset's odds are exact, add up, and agree with the reference if it has them. */
export function isRight(odds) {
  const { game, players, win, noWinner, turns } = odds;
  const known = reference.spinner.find(
    (entry) => entry.players === players && JSON.stringify(entry.rules) === JSON.stringify({ extends: game }),
  );
  const isNear = (a, b) => Math.abs(a - b) <= 1e-9;
  if (!isExact(odds) || Math.abs(win.reduce((a, b) => a + b, noWinner) - 1) > players * 1e-9) return false;
  if (!known) return true;
  const isAsLong = Math.abs(turns.mean / known.turns - 1) <= 1e-8;
  return (
    isAsLong && isNear(noWinner, known.noWinner) && win.every((chance, i) => isNear(chance, known.win[i]))
  );
}
