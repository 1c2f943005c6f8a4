import type { Tradition } from "../../core/family.ts";

export const tradition: Tradition = {
  id: "nodde",
  name: "Nodde",
  pitch: "Peg pairs, runs and fifteens with three cards, in a race to 31. The ancestor of cribbage.",
  origin:
    "Also spelt Noddy: an English card game, and the ancestor of cribbage. Francis Willughby described it in the 17th century. Reconstructions of its rules differ, and this is one of them.",
  skill: "some",
  secondsPerTurn: 12,
  presets: [{ id: "nodde", aliases: ["noddy"], summary: "Three cards each, and first to peg 31", patch: {} }],
};
