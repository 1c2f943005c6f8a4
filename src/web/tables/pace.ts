import type { GameEvent } from "../../core/game.ts";
import type { KnownGame } from "../../games/catalog.ts";

const FALL_MS = { top: 1300, dreidel: 1300, spinner: 1200, "long-die": 800, die: 650 };
const THROWS = ["spin", "throw", "roll"];

/** How long an animation lasts at some speed: no time at all for those who ask for less motion. */
export const paced = (ms: number, speed: number): number =>
  matchMedia("(prefers-reduced-motion: reduce)").matches ? 0 : ms / speed;

/**
 * The milliseconds for which a table keeps these events secret, while its top spins or its dice tumble.
 * Commentary, results and bots should wait as long, or they give the throw away.
 */
export function suspense(
  { rules }: KnownGame,
  events: readonly GameEvent[],
  { speed, real }: { speed: number; real: boolean },
): number {
  if (real || !events.some(({ type }) => THROWS.includes(type))) return 0;
  return paced(FALL_MS["device" in rules ? rules.device : "die"], speed);
}
