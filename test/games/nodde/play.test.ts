import { describe, expect, test } from "vitest";
import { seeded } from "../../../src/core/chance.ts";
import { range } from "../../../src/core/lists.ts";
import { createGame, explainRules, resolveRules, scoreHand } from "../../../src/games/catalog.ts";
import { cardTable } from "../../support/cards.ts";

const table = (patch = {}, players = 2) => cardTable({ extends: "nodde", ...patch }, players);
const scores = ({ match }) => match.state.pegs.map(({ front }) => front);
const NO_SHOW = ["KS 9H 2D", "QC 8D 2H", "AC"];

describe("a deal", () => {
  test("is told from the shuffle to the hands, with a seat's own cards for it alone", () => {
    const played = table().deal("4S 5D KC", "6H 9C QS", "2D").play("4s, 6h, 5d, qs");
    expect(played.lines(0)).toEqual([
      "Ben deals",
      "Ada is dealt 4♠ 5♦ K♣",
      "The turn-up is 2♦",
      "Ada has fifteen (5♦ K♣) for 2",
      "The show: Ada pegs 2, to 2",
      "The show: Ben pegs 5, to 5",
      "Ada lays 4♠, count 4",
      "Ben lays 6♥, count 10",
      "Ada lays 5♦, count 15: fifteen for 2 and run for 2, and pegs to 6",
      "Ben lays Q♠, count 25: twenty-five for 4, and pegs to 9",
      "Ada cannot play",
      "Ben cannot play",
      "Last card: Ben pegs 1, to 10",
      "The hands were: Ada 4♠ 5♦ K♣, Ben 6♥ 9♣ Q♠",
    ]);
    expect(played.match.scene()).toMatchObject({
      turns: 4,
      rounds: 1,
      view: {
        dealer: 0,
        pegs: [
          { front: 6, back: 2 },
          { front: 10, back: 9 },
        ],
        last: { shows: [2, 5], gained: [6, 10] },
      },
    });
    expect(played.deal(...NO_SHOW).match.actor).toEqual({ kind: "choice", seat: 1 });
  });

  test.each([
    ["eldest", [2, 0]],
    ["dealer", [0, 2]],
  ])("a turned knave can score for %s", (turnedKnave, expected) =>
    expect(scores(table({ turnedKnave }).deal("KS 9H 3D", "QC 8D 4H", "JC"))).toEqual(expected),
  );

  test("thirty-one ends the play, with no point for the last card", () => {
    const played = table()
      .deal(...NO_SHOW)
      .play("ks, qc, 9h, 2h");
    expect([scores(played), played.match.scene().rounds]).toEqual([[0, 4], 1]);
  });

  test("a player who cannot play is skipped, and another may lay twice running", () => {
    const played = table({ show: "after" }).deal("KS 8H 9D", "7C AD 2H", "4C").play("ks, 7c, 9d, ad");
    expect(played.match.actor.seat).toBe(1);
    expect(played.lines().at(-1)).toBe("Ada cannot play");
  });

  test("a recount starts with the next player who has cards, and no pair reaches back", () => {
    const played = table({ recount: true, show: "after" })
      .deal("KS 9H 7D", "QC 9D 8H", "AC")
      .play("ks, qc, 9h");
    expect([played.match.actor.seat, played.match.scene().view.count]).toEqual([1, 0]);
    expect(scores(played.play("9d"))).toEqual([1, 0]);
    expect(played.play("7d, 8h").lines()).toContain("Last card: Ben pegs 1, to 3");
  });

  test("with the show after, cards laid still count, and the play may win first", () => {
    const hands = ["5S 5H 5D", "KC QC 2H", "TS"];
    expect(
      scores(
        table({ show: "after" })
          .deal(...hands)
          .play("5s, kc, 5h, qc"),
      ),
    ).toEqual([18, 3]);
    expect(
      table({ show: "after", target: 2 })
        .deal(...hands)
        .play("5s, kc").match.result,
    ).toEqual([0, 1]);
  });
});

describe("the end", () => {
  test("eldest shows first, and wins at once though the dealer holds more", () => {
    const played = table({ target: 2 }).deal("KS KH 2D", "5C 5D 5H", "QS");
    expect([played.match.result, scores(played)]).toEqual([
      [1, 0],
      [2, 0],
    ]);
  });

  test("partners share a track and the win", () => {
    const played = table({ teams: true, target: 4 }, 4).deal(
      "KS KH 2D",
      "9C 7D 2H",
      "QH QD 2S",
      "5C 5D 5H",
      "AC",
    );
    expect(played.match.result).toEqual([1, 0, 1, 0]);
    expect(() => table({ teams: true }, 3)).toThrow(/4 players/);
  });

  test("a stop plays the deal out, and the leader wins", () => {
    const played = table()
      .deal(...NO_SHOW)
      .play("stop, ks, qc, 9h");
    expect(played.match.result).toBeNull();
    expect(played.play("2h").match.result).toEqual([0, 1]);
  });
});

describe("real cards", () => {
  test("points stand for a whole deal", () => {
    const played = table({}, 3).play("5 8 0, points 2 0 31");
    expect(played.match.log).toEqual([
      [null, "points 5 8 0"],
      [null, "points 2 0 31"],
    ]);
    expect(played.match.result).toEqual([0, 0, 1]);
  });

  test("the prompt names the sides in the order to type", () => {
    const { words, match } = table({ teams: true }, 4);
    expect(words.prompt(match.scene().view, true)).toMatch(/Ada and Cy, then Ben and Di \(such as 5 8\)/);
  });

  test.each([
    ["5", /Give 2 numbers/],
    ["31 31", /Only one can reach 31/],
    ["5 -1", /whole numbers/],
    ["5h", /not dealt yet/],
    ["deal 5h, 5 8", /has begun/],
    ["deal 5h, deal 5h", /cannot be dealt/],
  ])("%s is refused", (moves, reason) => expect(() => table().play(moves)).toThrow(reason));
});

describe("a wrong card", () => {
  test.each([
    ["qc", "You do not hold Q♣."],
    ["qd", "You do not hold Q♦."],
    ["ks, qc, 9h, 8d", "That card would make the count 37, and it may not pass 31."],
    ["go", "Whoever can play must"],
    ["deal qc", "It is time to lay a card."],
  ])("%s is refused, alike wherever the card lies", (moves, reason) =>
    expect(() =>
      table()
        .deal(...NO_SHOW)
        .play(moves),
    ).toThrow(reason),
  );
});

test("imagined hands make the show that was pegged, and none could have played when skipped", () => {
  const { game, match } = table().deal("KS 8H 9D", "7C AD 2H", "4C").play("ks, 7c, 9d, ad");
  const { view } = match.scene(1);
  const guesses = range(60).map((seed) => game.imagine(view, seeded(seed)).hands[0][0]);
  expect(new Set(guesses).size).toBeGreaterThan(1);
  for (const card of guesses) {
    expect(card).not.toMatch(/^[A234]/);
    expect(scoreHand(game.rules, { hand: `KS 9D ${card}`, turnUp: "4C" }).points).toBe(view.shows[0]);
  }
});

describe("the rules", () => {
  test("that never end are refused by name", () => {
    const points = Object.fromEntries(Object.keys(resolveRules("nodde").points).map((key) => [key, 0]));
    expect(() => createGame({ extends: "nodde", points })).toThrow(/points are all 0/);
  });

  test("in words follow the house rules", () => {
    const sections = explainRules(
      resolveRules({ extends: "nodde", show: "after", target: 61, points: { flush: 0 } }),
    );
    expect(sections.map(({ heading }) => heading).slice(2, 4)).toEqual(["The play", "The show"]);
    expect(JSON.stringify(sections)).toMatch(/peg 61 points/);
    expect(JSON.stringify(sections)).not.toMatch(/Flush/);
  });
});
