// Whatever is typed or opened, the answer is a result or an InputError.
import fc from "fast-check";
import { expect, test } from "vitest";
import { decodeText } from "../../src/core/decode.ts";
import { Match } from "../../src/core/match.ts";
import { formatRecord } from "../../src/core/record.ts";
import { formatRules, parseLayer, parseSetting } from "../../src/core/rules/yaml.ts";
import { createGame, listings, resolveLayers, resolveRules, scoreHand } from "../../src/games/catalog.ts";
import { makeRecord, openRecord } from "../../src/games/saved.ts";
import { randomMatch } from "../support/play.ts";

const GAMES = ["lcr", "orchard", "hazard", "hazard-tavern", "farkle", "nodde", "scat"];
const WORDS =
  'keep roll bank points stake set call back main chance pass pick draw take knock discard lay stop all null constructor __proto__ toString AS 10h Q♦ 28k 0 1 5 7 12 -1 115 350 1e9 99999999999999999999 30.5 , ; + : {} [ &a *a ~ \t \n "'.split(
    " ",
  );

const typed = fc.oneof(
  fc.string({ unit: "binary", maxLength: 12 }),
  fc.array(fc.constantFrom(...WORDS), { maxLength: 5 }).map((words) => words.join(" ")),
);

/** A text with a few stretches replaced. */
const damaged = (text) =>
  fc
    .array(fc.tuple(fc.nat(text.length), fc.nat(6), fc.constantFrom("", ...WORDS)), {
      minLength: 1,
      maxLength: 3,
    })
    .map((edits) =>
      edits.reduce((now, [at, length, word]) => now.slice(0, at) + word + now.slice(at + length), text),
    );

function survives(work) {
  try {
    work();
  } catch (error) {
    if (error.name !== "InputError") throw error;
    expect(error.message).not.toMatch(/undefined|NaN|\[object/);
  }
}

test.each(GAMES)("moves in %s", (id) => {
  const game = createGame(id, 3);
  const { log } = randomMatch(game, 1, 25);
  const property = fc.property(fc.nat(log.length), typed, (moves, text) => {
    const match = new Match(game, log.slice(0, moves));
    survives(() => match.play(text));
    expect(new Match(game, match.log).state).toEqual(match.state);
  });
  fc.assert(property, { numRuns: 400 });
});

test.each(["farkle", "nodde", "knock-31"])("dice and cards to score in %s", (id) => {
  const rules = resolveRules(id);
  const queries = fc.record({ hand: typed, turnUp: typed, played: typed }, { requiredKeys: [] });
  fc.assert(
    fc.property(queries, (query) => survives(() => scoreHand(rules, query))),
    { numRuns: 500 },
  );
});

test.each(GAMES)("records of %s", (id) => {
  const game = createGame(id);
  const text = formatRecord(
    makeRecord(game.rules, [{ name: "Ada" }, { name: "Ben" }], randomMatch(game, 1, 20).log),
  );
  fc.assert(
    fc.property(damaged(text), (each) => survives(() => openRecord(each))),
    { numRuns: 200 },
  );
});

test("rules files, their bytes, and settings", () => {
  const files = fc.constantFrom(...listings).chain(({ id }) => damaged(formatRules(resolveRules(id))));
  const texts = fc.oneof(files, fc.uint8Array().map(decodeText));
  fc.assert(
    fc.property(texts, (text) => survives(() => resolveLayers([parseLayer(text, "file")]))),
    { numRuns: 800 },
  );
  const keys = fc.constantFrom(
    "hand",
    "faces",
    "faces.he",
    "faces.he.take",
    "faces.constructor",
    "title",
    "__proto__.x",
    "faces..put",
  );
  const set = (key, value) =>
    survives(() =>
      resolveLayers([{ patch: { extends: "dreidel" } }, parseSetting(`${key}=${value}`, "--set")]),
    );
  fc.assert(fc.property(keys, typed, set), { numRuns: 500 });
  expect({}.x).toBeUndefined();
});
