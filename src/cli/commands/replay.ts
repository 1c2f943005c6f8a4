import { Command } from "commander";
import { visibleTo } from "../../core/game.ts";
import { replay } from "../../core/match.ts";
import { counted } from "../../core/text.ts";
import { narrate } from "../../core/words.ts";
import { wordsFor } from "../../games/catalog.ts";
import { loadRecord } from "../../node/record-file.ts";
import { boardLines } from "../board.ts";
import { csvOption, jsonOption } from "../options.ts";
import { type OutputFlags, print } from "../output.ts";
import { style } from "../text.ts";

interface Flags extends OutputFlags {
  readonly verify?: boolean;
}

export const command = new Command("replay")
  .description("show a saved game")
  .argument("<file>", "a saved game")
  .option("--verify", "check that every move is legal")
  .addOption(jsonOption())
  .addOption(csvOption())
  .action(async (path: string, flags: Flags) => {
    const { record, game, match } = loadRecord(path);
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
          : `Not over yet. Go on with: teetotum play --resume ${path}`,
        ...(flags.verify ? [`All ${counted(record.moves.length, "move")} are legal.`] : []),
      ],
    });
  });
