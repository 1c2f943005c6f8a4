import type { Tradition } from "../../core/family.ts";

export const tradition: Tradition = {
  id: "thirty-one",
  name: "Knock 31",
  pitch: "Draw and discard towards 31 in one suit, and knock when you dare.",
  origin:
    "Card games with a goal of thirty-one have been played in Europe since the 15th century. This one, of drawing, discarding and knocking, is a later game, known also as Scat and Blitz, and a cousin of the German Schwimmen.",
  skill: "much",
  secondsPerTurn: 8,
  presets: [
    {
      id: "knock-31",
      aliases: ["31", "knock"],
      summary: "The best hand takes the pot, for ten deals",
      patch: { title: "Knock 31" },
    },
    {
      id: "scat",
      aliases: ["blitz"],
      summary: "The lowest hand loses a life",
      patch: { title: "Scat", scoring: "lives" },
    },
  ],
};
