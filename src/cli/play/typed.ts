import { InputError } from "../../core/errors.ts";
import { isRefusal, type Refusal, refuse } from "../../core/game.ts";
import type { Match } from "../../core/match.ts";
import { actorAt, advance, opening } from "../../core/position.ts";
import { counted } from "../../core/text.ts";

/** Why some moves cannot all be made now by the one who is to move, if they cannot. */
function faultIn(match: Match, moves: readonly string[]): Refusal | undefined {
  const { game, actor } = match;
  const { stopping } = match.scene();
  let position = { ...opening(game), state: match.state, midRound: true, stopping };
  for (const [i, move] of moves.entries()) {
    const { kind, seat } = actorAt(game, position);
    if (i > 0 && (position.turns > 0 || kind !== actor.kind || seat !== actor.seat)) {
      return refuse(`That is too many at once: only ${counted(i, "move")} can be made now.`);
    }
    const next = advance(game, position, move);
    if (isRefusal(next)) return next;
    position = next.position;
  }
  return undefined;
}

/** A typed line as one move, or as several of one turn: "keep 15, bank" or "L C dot". All are legal, or it throws. */
export function movesIn(match: Match, line: string): string[] {
  const fault = faultIn(match, [line]);
  if (!fault) return [line];
  const { actor } = match;
  const severalThrows = actor.kind === "chance" && actor.together !== undefined;
  const parts = severalThrows
    ? line.split(/[\s,;]+/)
    : line.split(/\s*(?:;|,(?=\s*\p{L}))\s*|(?<=\d)\s+(?=\p{L}+$)/u);
  if (parts.length > 1) {
    const partsFault = faultIn(match, parts);
    if (partsFault)
      throw new InputError(
        (severalThrows || /[,;]/.test(line) || !faultIn(match, parts.slice(0, 1)) ? partsFault : fault)
          .refused,
      );
    return parts;
  }
  // One letter or digit a die, as in "LCR" or "456".
  if (severalThrows && !faultIn(match, [...line])) return [...line];
  throw new InputError(fault.refused);
}
