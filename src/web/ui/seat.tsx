import type { ReactNode } from "react";
import type { Seat } from "../../core/game.ts";
import { seatColour } from "../tables/seat-colour.ts";

/** A seat's counter: its colour, with a name's first letter. It stands beside the name, never in its place. */
export function SeatMark({ seat, name }: { seat: Seat; name: string }): ReactNode {
  return (
    <span className="seat-mark" style={{ background: seatColour(seat) }} aria-hidden="true">
      {[...name.trim()].at(0)?.toUpperCase()}
    </span>
  );
}
