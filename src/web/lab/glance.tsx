import type { ReactNode } from "react";
import { counted } from "../../core/text.ts";
import { chanceText } from "../coach/figures.ts";
import { Icon } from "../ui/icon.tsx";
import { timeOf } from "./length-chart.tsx";
import type { Comparison } from "./use-comparison.ts";

/** "5 min for 3 players", once that is known of the present rules. */
export const usualTime = ({ yours: { rules, odds, stage }, players }: Comparison): string | undefined =>
  odds && stage !== "stale"
    ? `${timeOf(rules, odds.turns.median)} for ${counted(players, "player")}`
    : undefined;

/** The odds in one line. It is always in sight and is read out, and on a phone it opens the rest. */
export function Glance(props: { comparison: Comparison; blocked: boolean; onOpen: () => void }): ReactNode {
  const { odds, stage } = props.comparison.yours;
  const time = props.blocked ? undefined : usualTime(props.comparison);
  const known = time ? odds : undefined;
  const exact = known?.method === "exact";
  const length = time ?? "The odds";
  const chance = known && `Seat 1: ${chanceText(known.win[0], exact, 1)}, ${known.method}`;
  return (
    <>
      <button className="glance" onClick={props.onOpen}>
        <span>
          <b>{length}</b> <small>{chance ?? (props.blocked ? "None for these rules" : "Working…")}</small>
        </span>
        <Icon name="next" />
      </button>
      <span role="status" className="visually-hidden">
        {known && stage === "final" && `${length}. ${chance}.`}
      </span>
    </>
  );
}
