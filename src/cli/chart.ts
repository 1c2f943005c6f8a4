import { range } from "../core/lists.ts";
import { grouped } from "../core/text.ts";
import { columns, lineWidth, style } from "./text.ts";
import { widthOf } from "./width.ts";

const [NARROWEST, WIDEST] = [20, 60];
/** The indent, the scale and the gaps beside a name. */
const MARGIN = 11;
const EIGHTHS = " ▁▂▃▄▅▆▇█";

/** Chances over the turns of a game, as a strip of bars for each name. Fewer names get taller strips. */
export function chanceChart(names: readonly string[], chances: readonly (readonly number[])[]): string[] {
  const height = names.length <= 2 ? 4 : names.length <= 4 ? 2 : 1;
  const room = lineWidth() - MARGIN - Math.max(...names.map(widthOf));
  const width = Math.max(NARROWEST, Math.min(WIDEST, room));
  const last = chances.length - 1;
  const shown = range(width).map((x) => chances[Math.round((x * last) / (width - 1))]);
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
  const axis = style.dim(` start${`turn ${grouped(last)}`.padStart(width - 5)}`);
  const gap = height > 1 ? [[]] : [];
  return columns(
    [...names.flatMap((name, seat) => [...(seat > 0 ? gap : []), ...strip(name, seat)]), ["", "", axis]],
    "lr",
  );
}
