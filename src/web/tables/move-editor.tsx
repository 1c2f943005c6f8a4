import { type ReactElement, Suspense, useRef } from "react";
import { actorAt, type Position, sceneAt } from "../../core/position.ts";
import { VIEWS } from "./families.ts";
import { useKeptFocus } from "./parts/keyboard.ts";
import type { EntryProps } from "./props.ts";
import "./table.css";

/** A table's taps and points entry without the scenery, for making the move at some position afresh. */
export function MoveEditor({
  position,
  ...props
}: Omit<EntryProps, "scene"> & { position: Position }): ReactElement {
  const { game } = props;
  const ref = useRef<HTMLDivElement>(null);
  useKeptFocus(ref);
  const { Entry } = VIEWS[game.rules.extends];
  const scene = sceneAt(game, position, actorAt(game, position).seat);
  return (
    <div ref={ref} className="tt-rail tt-editor" role="group" aria-label="The move" tabIndex={-1}>
      <Suspense>
        <Entry key={position.moves} {...props} scene={scene} />
      </Suspense>
    </div>
  );
}
