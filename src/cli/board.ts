import type { Scene } from "../core/position.ts";
import { grouped } from "../core/text.ts";
import type { Words } from "../core/words.ts";
import { columns, indented, style } from "./text.ts";

/** The table as one seat sees it, with an arrow at whoever is to move. */
export function boardLines(words: Words, names: readonly string[], { view, actor }: Scene): string[] {
  const { unit, seats, middle } = words.board(view);
  const rows = seats.map(({ score, note = "" }, seat) => [
    seat === actor.seat ? style.bold(`▸ ${names[seat]}`) : `  ${names[seat]}`,
    grouped(score),
    note,
  ]);
  const scores = unit === undefined ? [] : columns([["", style.dim(unit)], ...rows], "lr");
  return ["", ...scores, ...indented(middle), ""];
}
