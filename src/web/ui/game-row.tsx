import { type ReactNode, useState } from "react";
import { listed } from "../../core/text.ts";
import { traditionOf } from "../../games/catalog.ts";
import { forgetGame, type ListedGame } from "../store/games.ts";
import { Emblem } from "../tables/emblem.tsx";
import { Confirm } from "./dialog.tsx";
import { IconButton } from "./icon.tsx";
import { dayOf } from "./when.ts";

/** A saved game in a list: a link to its table, and a way to delete it. */
export function GameRow({ game, className = "" }: { game: ListedGame; className?: string }): ReactNode {
  const { id, record, playedAt, turns, result } = game;
  const { title } = record.rules;
  const [deleting, setDeleting] = useState(false);
  const names = record.players.map(({ name }) => name);
  const winners = names.filter((_, seat) => result?.[seat]);
  const outcome = result ? `${listed(winners) || "Nobody"} won` : `Turn ${turns + 1}`;
  return (
    <li className={`seat-row ${className}`}>
      <a className="game-link" href={`#/play/${id}`}>
        <Emblem id={traditionOf(record.rules).id} />
        <span>
          <b>{title}</b> {!result && <small>{listed(names)}</small>}{" "}
          <small>
            {outcome}, {dayOf(playedAt)}
          </small>
        </span>
      </a>
      <IconButton icon="bin" label={`Delete this game of ${title}`} onClick={() => setDeleting(true)} />
      {deleting && (
        <Confirm
          title="Delete this game?"
          action="Delete"
          onConfirm={() => forgetGame(id)}
          onClose={() => setDeleting(false)}
        >
          The game of {title} with {listed(names)} cannot be brought back.
        </Confirm>
      )}
    </li>
  );
}
