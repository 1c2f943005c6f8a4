// A review's accounts as a table for people, the same in the terminal and in the app.
import { percent } from "../core/text.ts";
import type { Account, Review } from "./review.ts";

/** The least change in a chance that shows as more than 0.0%. */
export const NOTICEABLE = 0.0005;

/** A change in a chance: "+4.2%". */
export const signed = (change: number): string =>
  Math.abs(change) < NOTICEABLE ? "0" : `${change > 0 ? "+" : "−"}${percent(Math.abs(change))}`;

/** The columns that have something to say, with a row for each seat. */
export function accountTable(
  { accounts, allLuck }: Review,
  over: boolean,
): { headings: string[]; rows: string[][] } {
  const all: [heading: string, cell: (account: Account) => string, wanted: boolean][] = [
    ["Start", ({ start }) => percent(start), true],
    ["Luck", ({ luck }) => signed(luck), true],
    ["Own choices", ({ cost }) => signed(-cost), !allLuck],
    ["Others' choices", ({ others }) => signed(others), !allLuck && accounts.length > 1],
    [
      "Early stop",
      ({ calledOff }) => signed(calledOff),
      accounts.some(({ calledOff }) => Math.abs(calledOff) > 1e-6),
    ],
    [over ? "Result" : "Now", ({ result }) => percent(result, Number.isInteger(result) ? 0 : 1), true],
  ];
  const columns = all.filter(([, , wanted]) => wanted);
  return {
    headings: columns.map(([heading]) => heading),
    rows: accounts.map((account) => columns.map(([, cell]) => cell(account))),
  };
}

/** Alone against a target, every game is won in the end, and only the turns that it took count. */
export const isForegone = ({ chances }: Review): boolean =>
  chances.every((each) => each.length === 1 && each[0] === 1);
