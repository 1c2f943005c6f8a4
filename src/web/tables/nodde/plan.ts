export const [WIDTH, LAST] = [360, 318];
const [MARGIN, FIRST, GOAL] = [21, 52, 342];
const MOST_HOLES = 60;

export type Point = readonly [x: number, y: number];

interface Plan {
  readonly height: number;
  /** How large to draw holes, pegs and numbers. */
  readonly size: number;
  readonly holes: number;
  readonly legs: number;
  readonly perLeg: number;
  readonly hole: (side: number, index: number) => Point;
  /** One of the two holes in which a side's pegs wait. */
  readonly start: (side: number, peg: number) => Point;
  readonly goal: Point;
  /** Where a peg stands for a score. */
  readonly at: (side: number, score: number, peg: number) => Point;
}

/** Where everything lies on a board whose tracks run across it once, or twice like lines of print. */
export function planOf(target: number, sides: number, folded: boolean): Plan {
  const holes = Math.min(target - 1, MOST_HOLES);
  const legs = folded && holes > 15 ? 2 : 1;
  const perLeg = legs === 1 ? holes : 5 * Math.ceil(holes / 10);
  const lane = legs === 1 ? 15 : 18;
  const band = lane * sides + 14;
  // Holes come in fives, with half a hole's room between.
  const along = (place: number): number => place + Math.floor(place / 5) / 2;
  const hole = (side: number, index: number): Point => [
    FIRST + ((LAST - FIRST) * along(index % perLeg)) / Math.max(1, along(perLeg - 1)),
    MARGIN + lane * side + band * Math.floor(index / perLeg),
  ];
  const start = (side: number, peg: number): Point => [24 + 12 * peg, MARGIN + lane * side];
  const goal: Point = [GOAL, MARGIN + band * (legs - 1) + (lane * (sides - 1)) / 2];
  const at = (side: number, score: number, peg: number): Point =>
    score >= target
      ? goal
      : score > 0
        ? hole(side, Math.ceil((score * holes) / (target - 1)) - 1)
        : start(side, peg);
  return {
    holes,
    legs,
    perLeg,
    hole,
    start,
    goal,
    at,
    height: MARGIN + band * legs - lane + 9,
    size: Math.min(1.35, 0.65 + 10 / perLeg),
  };
}
