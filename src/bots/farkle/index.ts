import type { FarkleGame } from "../../games/farkle/state.ts";
import type { Bots } from "../bot.ts";
import { casual } from "./casual.ts";
import { chooseBy } from "./strategy.ts";

export const bots: Bots<FarkleGame> = {
  casual({ rules }) {
    const strategy = casual(rules);
    return (view) => chooseBy(rules, strategy, view);
  },
  expert: () => Promise.reject(new Error("The Farkle expert is not built yet.")),
};
