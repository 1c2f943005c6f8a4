import { range } from "../core/lists.ts";
import { grouped } from "../core/text.ts";
import { columns, style } from "./text.ts";

const WIDTH = 60;
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** Chances over the turns of a game, as a strip of bars for each name. Fewer names get taller strips. */
export function chanceChart(names: readonly string[], chances: readonly (readonly number[])[]): string[] {
  const height = names.length <= 2 ? 4 : names.length <= 4 ? 2 : 1;
  const last = chances.length - 1;
  const shown = range(WIDTH).map((x) => chances[Math.round((x * last) / (WIDTH - 1))]);
  const strip = (name: string, seat: number): string[][] =>
    range(height).map((row) => {
      const below = height - 1 - row;
      const eighths = shown.map((each) =>
        Math.max(0, Math.min(8, Math.round((each[seat] * height - below) * 8))),
      );
      const scale = row === 0 ? "100%" : below === 0 ? "0%" : "";
      const bars = style.cyan(eighths.map((level) => EIGHTHS[level]).join(""));
      return [row === 0 ? name : "", height > 1 ? style.dim(scale) : "", `│${bars}`];
    });
  const axis = style.dim(` start${`turn ${grouped(last)}`.padStart(WIDTH - 5)}`);
  const gap = height > 1 ? [[]] : [];
  return columns(
    [...names.flatMap((name, seat) => [...(seat > 0 ? gap : []), ...strip(name, seat)]), ["", "", axis]],
    "lr",
  );
}
