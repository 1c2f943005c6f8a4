import type { NoddeGame } from "../../games/nodde/state.ts";
import type { Bots } from "../bot.ts";
import { casualCard } from "./casual.ts";

export const bots: Bots<NoddeGame> = {
  casual:
    ({ rules }) =>
    ({ hand, laid, count }) => ({ type: "play", card: casualCard(rules.points, hand, laid, count) }),
  expert: () => Promise.reject(new Error("Nodde has no expert yet.")),
};
