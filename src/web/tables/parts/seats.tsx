import type { CSSProperties, ReactElement, ReactNode } from "react";
import type { Seat } from "../../../core/game.ts";
import { grouped } from "../../../core/text.ts";
import { seatColour } from "../seat-colour.ts";

/** What lies in front of one player. */
export interface Place {
  readonly seat: Seat;
  readonly name: string;
  readonly score?: number;
  readonly unit?: string;
  readonly note?: string;
  readonly moving: boolean;
  readonly won: boolean;
  readonly dealer?: boolean;
  /** Out of the game, at least for now. */
  readonly idle?: boolean;
  /** A picture of what the seat holds, which a crowded table leaves out. */
  readonly holding?: ReactNode;
}

/** A name as it must stand in a sentence, lest a Hebrew one drag the numbers beside it along. */
export const isolated = (name: string): string => `\u2068${name}\u2069`;

export const paintedFor = (seat: Seat): CSSProperties => ({ "--paint": seatColour(seat) }) as CSSProperties;

const PAWN = "M0-9A4.5 4.5 0 0 1 2.5-.8Q3.5 4 7 8.5H-7Q-3.5 4-2.5-.8A4.5 4.5 0 0 1 0-9";
const CROWN = "M-8 7-9-5-4 0 0-8 4 0 9-5 8 7Z";

/** A name that is cut short where it must be, but keeps a number at its end: "Pla… 12". */
export function Name({ name }: { name: string }): ReactElement {
  const [, head, number] = /^(.*?)( \d{1,3})?$/s.exec(name)!;
  return (
    <bdi className="tt-name">
      <span>{head}</span>
      {number}
    </bdi>
  );
}

function Plate({ seat, name, score, unit, note, moving, won, dealer, idle, holding }: Place): ReactElement {
  return (
    <li
      className="tt-seat"
      style={paintedFor(seat)}
      aria-current={moving || undefined}
      data-won={won || undefined}
      data-idle={idle || undefined}
      data-place={seat}
    >
      <span className="tt-seat-name" title={name}>
        <svg viewBox="-10 -10 20 20" aria-hidden="true">
          <path d={won ? CROWN : PAWN} />
        </svg>
        <Name name={name} />
      </span>
      {holding && <span className="tt-seat-holding">{holding}</span>}
      {score !== undefined && (
        <b className="tt-seat-score" data-long={Math.abs(score) > 9999 || undefined}>
          {grouped(score)}
          <span className="visually-hidden"> {unit}</span>
        </b>
      )}
      {note && (
        <small className="tt-seat-note" title={note}>
          {note}
        </small>
      )}
      {dealer && (
        <span className="tt-dealer" role="img" aria-label="dealer" title="Dealer">
          D
        </span>
      )}
    </li>
  );
}

/** How many places to put in a row that has room for `most`, so that the rows come out alike. */
const abreast = (places: number, most: number): number =>
  Math.max(4, Math.ceil(places / Math.ceil(places / most)));

export function Seats({ places, side }: { places: readonly Place[]; side: "far" | "near" }): ReactNode {
  if (places.length === 0) return null;
  const rows = { "--narrow": abreast(places.length, 6), "--wide": abreast(places.length, 9) };
  return (
    <ul
      className="tt-seats"
      style={rows as CSSProperties}
      data-side={side}
      aria-label={`Players on the ${side} side`}
    >
      {places.map((place) => (
        <Plate key={place.seat} {...place} />
      ))}
    </ul>
  );
}
