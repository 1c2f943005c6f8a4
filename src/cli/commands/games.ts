import { Command } from "commander";
import { csvOption, jsonOption, type OutputFlags, print } from "../output.ts";
import { presets as games } from "../presets.ts";
import { style, table } from "../text.ts";

export const command = new Command("games")
  .description("list the presets")
  .addOption(jsonOption())
  .addOption(csvOption())
  .action((flags: OutputFlags) => {
    return print(flags, {
      json: () => games,
      csv: () => [
        ["id", "title", "family", "game", "summary", "fewestPlayers", "mostPlayers"],
        ...games.map(({ id, title, family, game, summary, players }) => [
          id,
          title,
          family,
          game,
          summary,
          players.fewest,
          players.most,
        ]),
      ],
      text: () => [
        ...table(
          ["Game", "Preset", "Players", ""],
          games.map(({ id, game, summary, players }, i) => [
            game === games[i - 1]?.game ? "" : style.bold(game),
            id,
            `${players.fewest}–${players.most}`,
            summary,
          ]),
        ),
        "",
        style.dim("Try: teetotum rules dreidel, teetotum play dreidel, teetotum odds dreidel --players 4"),
      ],
    });
  });
