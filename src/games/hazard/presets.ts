import type { Tradition } from "../../core/family.ts";

export const tradition: Tradition = {
  id: "hazard",
  name: "Hazard",
  pitch: "Lay a stake, call a main and throw two dice. The ancestor of craps.",
  origin:
    "England's great dice game for five centuries: Chaucer's Pardoner preaches against it, and fortunes were lost at it in the clubs of Georgian London. It gave the language the word “hazard”, and in America it was simplified into craps.",
  skill: "some",
  secondsPerTurn: 30,
  presets: [
    { id: "hazard", summary: "Against a bank, with side bets", patch: {} },
    {
      id: "hazard-tavern",
      summary: "Throw for the main; stake against each other",
      patch: { title: "Tavern Hazard", main: "throw", against: "players" },
    },
  ],
};
