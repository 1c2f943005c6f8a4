import { type ReactElement, useState } from "react";
import { isAmounts } from "../../../core/game.ts";
import { grouped, parseWhole } from "../../../core/text.ts";
import type { HazardGame, HazardMove, HazardState } from "../../../games/hazard/state.ts";
import { MoveKey } from "../parts/controls.tsx";
import { plainMoves } from "../parts/moves.ts";
import { Stepper } from "../parts/stepper.tsx";
import type { EntryProps } from "../props.ts";
import { totalsOf } from "./layout.tsx";

interface Props extends EntryProps<HazardGame, HazardState> {
  /** What the caster last staked, to offer again. */
  readonly usual?: number;
}

function labelOf({ rules }: HazardGame, { phase }: HazardState, move: HazardMove): string {
  switch (move.type) {
    case "stake":
      return `${rules.against === "bank" ? "Stake" : "Cover"} ${grouped(move.amount)}`;
    case "set":
      return `Set ${grouped(move.amount)}`;
    case "back":
      return `${grouped(move.amount)} on the ${move.on}`;
    case "main":
      return String(move.main);
    case "pass":
      return phase === "back" ? "No bet" : "Pass dice";
    case "throw":
      return String(move.total);
  }
}

/** A stake or a side bet. One number sets them all, in steps of whatever each must be a multiple of. */
function Wager({ game, scene: { view }, usual = 1, onMove }: Props): ReactElement {
  const ranges = game.choices(view).filter(isAmounts);
  const most = Math.max(...ranges.map(({ max, step }) => max / step));
  const [typed, setTyped] = useState(String(view.phase === "stake" ? Math.min(usual, most) : 1));
  const steps = parseWhole(typed) ?? 0;
  const sideBet = view.phase === "back";
  const key = (move: HazardMove, main: boolean, legal = true): ReactElement => (
    <MoveKey
      key={"on" in move ? move.on : move.type}
      main={main}
      move={legal ? game.format(move) : undefined}
      onMove={onMove}
    >
      {labelOf(game, view, move)}
    </MoveKey>
  );
  const bets = ranges.map((range) =>
    key(range.move(Math.max(range.min, Math.min(range.max, steps * range.step))), !sideBet, steps > 0),
  );
  return (
    <div className="tt-wager" data-side-bet={sideBet || undefined}>
      <Stepper
        label={sideBet ? "Times the least bet" : "Counters"}
        value={typed}
        onChange={setTyped}
        min={1}
        max={most}
      />
      {!sideBet && bets}
      {plainMoves(game, view).map((move) => key(move, sideBet))}
      {sideBet && <div className="tt-row">{bets}</div>}
    </div>
  );
}

/** A stake, a bet or a main, or the total of real dice. */
export function HazardEntry(props: Props): ReactElement {
  const { game, scene, onMove } = props;
  const { view } = scene;
  if (game.choices(view).some(isAmounts)) return <Wager key={`${view.phase}:${view.mover}`} {...props} />;
  const thrown = scene.actor.kind === "chance";
  const moves = thrown
    ? totalsOf(game).map((total): HazardMove => ({ type: "throw", total }))
    : plainMoves(game, view);
  return (
    <div
      className="tt-faces tt-totals"
      role="group"
      aria-label={thrown ? "The total that came up" : "The main"}
    >
      {moves.map((move, i) => (
        <MoveKey
          key={i}
          move={game.format(move)}
          onMove={onMove}
          data-first={i === Math.floor(moves.length / 2) || undefined}
        >
          {labelOf(game, view, move)}
        </MoveKey>
      ))}
    </div>
  );
}
