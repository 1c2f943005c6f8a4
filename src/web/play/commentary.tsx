import { type ReactNode, useEffect, useEffectEvent, useState } from "react";
import { type Seat, visibleTo } from "../../core/game.ts";
import { replay } from "../../core/match.ts";
import type { MatchEvent } from "../../core/position.ts";
import { narrate } from "../../core/words.ts";
import type { Session } from "../session/session.ts";
import { useSource } from "../signal.ts";
import { preferences } from "../store/preferences.ts";
import { hush, speak } from "../ui/speech.ts";
import { whatNow } from "./lines.ts";
import type { Sitting } from "./sitting.ts";

const EVENTS_KEPT = 60;
const EARLIER_LINES = 6;

function lastEvents({ game, record }: Session): MatchEvent[] {
  let events: MatchEvent[] = [];
  for (const step of replay(game, record?.moves ?? []))
    events = [...events, ...step.events].slice(-EVENTS_KEPT);
  return events;
}

/** The events before the latest: gathered as they pass, or read from the record after a reload or an undo. */
function useEarlier(session: Session): readonly MatchEvent[] {
  const { tick, latest, record } = session;
  const [known, setKnown] = useState(() => ({
    tick,
    latest,
    earlier: latest.length > 0 ? [] : lastEvents(session),
  }));
  if (known.tick !== tick) {
    const gathered = [...known.earlier, ...known.latest].slice(-EVENTS_KEPT);
    setKnown({ tick, latest, earlier: latest.length === 0 && record ? lastEvents(session) : gathered });
  }
  return session.earlier ?? known.earlier;
}

/** What has just happened, in the terminal's words: shown, sent to screen readers and, if asked, read aloud. */
export function Commentary({ sitting }: { sitting: Sitting }): ReactNode {
  const { session, words, names, scene } = sitting;
  const { tick } = session;
  const { readAloud } = useSource(preferences);
  const tell = (events: readonly MatchEvent[], seat: Seat | null): string[] =>
    narrate(session.game, words, names, visibleTo(events, seat));
  const fresh = tell(session.latest, scene.seat);
  const earlier = tell(useEarlier(session), scene.seat).slice(-EARLIER_LINES);
  const next = scene.result ? [] : [whatNow(sitting)];

  // The whole room hears this, so it is what a spectator would be told.
  const read = useEffectEvent(() => {
    const open = session.game.hidden ? { ...sitting, scene: session.sceneFor(null) } : sitting;
    const asked = scene.result ? [] : [whatNow(open)];
    speak([...tell(session.latest, null), ...(session.active ? asked : [])]);
  });
  useEffect(() => {
    if (!readAloud) return;
    read();
    return hush;
  }, [readAloud, tick]);

  return (
    <>
      <div className="visually-hidden" role="log" aria-label="Events">
        {[...fresh, ...next].map((line, i) => (
          <p key={`${tick} ${i} ${line}`}>{line}</p>
        ))}
      </div>
      <section className="commentary" aria-label="What happened">
        {fresh.length > 0 && (
          <div className="fresh">
            {fresh.map((line, i) => (
              <p key={i}>{line}</p>
            ))}
          </div>
        )}
        {earlier.toReversed().map((line, i) => (
          <p key={i}>{line}</p>
        ))}
        {fresh.length + earlier.length === 0 && <p>{names[0]} has the first seat. Good luck!</p>}
      </section>
    </>
  );
}
