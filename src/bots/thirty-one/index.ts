import type { ThirtyOneGame } from "../../games/thirty-one/state.ts";
import type { Bots } from "../bot.ts";
import { casualMove } from "./casual.ts";

export const bots: Bots<ThirtyOneGame> = {
  casual:
    ({ rules }) =>
    (view) =>
      casualMove(rules, view),
  expert: () => Promise.reject(new Error("Thirty-one has no expert yet.")),
};
