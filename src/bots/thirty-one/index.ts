import type { ThirtyOneGame } from "../../games/thirty-one/state.ts";
import type { Bots } from "../bot.ts";
import { casualMove } from "./casual.ts";
import { thirtyOneExpert } from "./expert.ts";

export const bots: Bots<ThirtyOneGame> = {
  casual:
    ({ rules }) =>
    (view) =>
      casualMove(rules, view),
  expert: (game) => Promise.resolve(thirtyOneExpert(game)),
};
