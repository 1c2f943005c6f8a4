import { indicesOf } from "../../core/lists.ts";
import { tellResult } from "../../core/words.ts";
import type { Sitting } from "./sitting.ts";

export const resultLine = ({ session, scene, names }: Sitting): string =>
  tellResult(
    session.game,
    indicesOf(scene.result ?? [], (share) => share > 0),
    names,
  );

/** What is to be done now, in the words of the terminal's prompt. */
export function whatNow({ session, words, scene }: Sitting): string {
  if (session.dealNext) return "That deal is over";
  const byBot = scene.actor.seat !== null && session.players[scene.actor.seat].bot !== undefined;
  return words.prompt(scene.view, session.real && !byBot);
}
