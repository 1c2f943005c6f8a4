import { Command } from "commander";
import { InputError } from "../../core/errors.ts";
import { type Game, isRefusal, visibleTo } from "../../core/game.ts";
import { replay } from "../../core/match.ts";
import type { GameRecord } from "../../core/record.ts";
import { counted, grouped } from "../../core/text.ts";
import { narrate } from "../../core/words.ts";
import { wordsFor } from "../../games/catalog.ts";
import { loadRecord } from "../../node/record-file.ts";
import { checkDice } from "../../protocol/dice.ts";
import { boardLines } from "../board.ts";
import { csvOption, jsonOption } from "../options.ts";
import { type OutputFlags, print } from "../output.ts";
import { shellWord } from "../shell-words.ts";
import { style } from "../text.ts";

interface Flags extends OutputFlags {
  readonly verify?: boolean;
}

/** Opening the record has shown that its moves are legal. Throws if it has a proof that does not hold. */
function verify(
  path: string,
  game: Game,
  { moves, proof }: GameRecord,
): { dice: "fair" | "unchecked"; lines: string[] } {
  const legal = `Every move is legal (${grouped(moves.length)} in all)`;
  if (!proof) {
    const why = "only a record from an online table has the proof";
    return { dice: "unchecked", lines: [`${legal}, but the dice cannot be checked: ${why}.`] };
  }
  const draws = checkDice(game, moves, proof);
  if (isRefusal(draws)) throw new InputError(`${path} fails the check of its dice. ${draws.refused}`);
  return {
    dice: "fair",
    lines: [
      `${legal}, and every throw and card (${grouped(draws)}) follows from the sealed secret.`,
      `Compare this seal with the one that the table showed before the game: ${proof.seal}`,
    ],
  };
}

export const command = new Command("replay")
  .description("show a saved game")
  .argument("<file>", "a saved game")
  .option("--verify", "check that every move is legal, and that an online game's dice were fair")
  .addOption(jsonOption())
  .addOption(csvOption())
  .action(async (path: string, flags: Flags) => {
    const { record, game, match } = loadRecord(path);
    const verdict = flags.verify ? verify(path, game, record) : undefined;
    const names = record.players.map(({ name }) => name);
    const words = wordsFor(game, names);
    const scene = match.scene();
    const over = scene.result !== null;
    // A spectator's account, so that replaying a game in progress shows nobody's cards.
    const moves = (): { seat: number | null; lines: string[] }[] =>
      Array.from(replay(game, record.moves), ({ entry: [seat], events }) => ({
        seat,
        lines: narrate(game, words, names, visibleTo(events, null)),
      }));
    await print(flags, {
      json: () => ({
        title: game.rules.title,
        players: record.players,
        moves: record.moves.length,
        turns: scene.turns,
        over,
        result: scene.result ?? undefined,
        dice: verdict?.dice,
        seal: verdict && record.proof?.seal,
      }),
      csv: () => [
        ["move", "seat", "name", "what"],
        ...moves().flatMap(({ seat, lines }, i) =>
          lines.map((line) => [i + 1, seat, seat === null ? "" : names[seat], line]),
        ),
      ],
      text: () => [
        style.bold(`${game.rules.title}: ${names.join(", ")}`),
        "",
        ...moves().flatMap(({ lines }) => lines),
        ...boardLines(words, names, scene),
        over
          ? `The game took ${counted(scene.turns, "turn")}.`
          : `Not over yet. Go on with: teetotum play --resume ${shellWord(path)}`,
        ...(verdict?.lines ?? []),
      ],
    });
  });
