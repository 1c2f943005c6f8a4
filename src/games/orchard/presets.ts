import type { Tradition } from "../../core/family.ts";

export const tradition: Tradition = {
  id: "orchard",
  name: "Orchard",
  pitch: "Pick all the fruit together before the bird gets there.",
  origin:
    "A German game of 1986, Obstgarten, and for many children the first in which everyone wins or loses together. A shorter edition is made for two-year-olds. The names are their owner's trademarks.",
  skill: "some",
  secondsPerTurn: 12,
  presets: [
    { id: "orchard", aliases: ["obstgarten"], summary: "Forty fruits, nine birds", patch: {} },
    {
      id: "first-orchard",
      summary: "Sixteen fruits, six birds",
      patch: { title: "First Orchard", fruit: 4, birds: 6, basket: 1 },
    },
  ],
};
