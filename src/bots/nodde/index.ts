import type { NoddeGame } from "../../games/nodde/state.ts";
import type { Bots } from "../bot.ts";
import { casualCard } from "./casual.ts";
import { noddeExpert } from "./expert.ts";

export const bots: Bots<NoddeGame> = {
  casual:
    ({ rules }) =>
    ({ hand, laid, count }) => ({ type: "play", card: casualCard(rules.points, hand, laid, count)! }),
  expert: (game) => Promise.resolve(noddeExpert(game)),
};
