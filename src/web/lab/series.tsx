import type { ReactNode } from "react";
import type { Rules } from "../../games/index.ts";
import type { Odds } from "../../study/report.ts";

/** What a chart draws for one set of rules. The bench's come first, and then the preset's. */
export interface Series {
  readonly name: string;
  readonly rules: Rules;
  readonly odds: Odds;
}

/** Solid for the bench and dashed for the preset, so that colour tells nothing on its own. */
export const STYLES = ["yours", "preset"];

/** A table's head, with a column for each series after `span` others. */
export function SeriesHeads(props: { series: readonly Series[]; corner: string; span?: number }): ReactNode {
  return (
    <thead>
      <tr>
        <th scope="col" colSpan={props.span}>
          <span className="visually-hidden">{props.corner}</span>
        </th>
        {props.series.map(({ name }, i) => (
          <th key={i} scope="col">
            <span className={`swatch ${STYLES[i]}`} />
            <span className="visually-hidden">{name}</span>
          </th>
        ))}
      </tr>
    </thead>
  );
}
