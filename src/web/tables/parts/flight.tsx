import { type ReactElement, type ReactNode, useLayoutEffect, useRef } from "react";
import { range } from "../../../core/lists.ts";
import { scatter } from "./motion.ts";

interface Route {
  /** The `data-place` of two things on the felt. */
  readonly from: string | number;
  readonly to: string | number;
  readonly ms: number;
  /** A drawing 20 units across. */
  readonly children: ReactNode;
}

function Piece({ from, to, ms, children, index, of }: Route & { index: number; of: number }): ReactElement {
  const ref = useRef<SVGSVGElement>(null);
  useLayoutEffect(() => {
    const piece = ref.current!;
    const felt = piece.closest(".tt-felt")!;
    const home = piece.getBoundingClientRect();
    const [start, end] = [from, to].map((place) => {
      const box = (felt.querySelector(`[data-place="${place}"]`) ?? felt).getBoundingClientRect();
      const x = box.x - home.x + (box.width * (1 + scatter("x", place, index) / 2) - home.width) / 2;
      const y = box.y - home.y + (box.height * (1 + scatter("y", place, index) / 2) - home.height) / 2;
      return `${x}px ${y}px`;
    });
    const flight = piece.animate(
      { translate: [start, end], scale: [0.8, 1.35, 0.8], opacity: [1, 1] },
      { duration: ms * 0.75, delay: (ms * 0.25 * (index + 1)) / of, easing: "ease-in-out" },
    );
    return () => flight.cancel();
  }, [from, to, ms, index, of]);
  return (
    <svg ref={ref} className="tt-flight" viewBox="-11 -11 22 22" aria-hidden="true">
      {children}
    </svg>
  );
}

const HANDFUL = 8;

/** Pieces that cross the table once, when this appears. */
export function Flight({ count, ...route }: Route & { count: number }): ReactNode {
  const shown = route.ms > 0 ? Math.min(count, HANDFUL) : 0;
  return range(shown).map((index) => <Piece key={index} {...route} index={index} of={shown} />);
}
