import { odds, type OddsOptions } from "../../study/odds.ts";
import { oddsAnswer } from "../odds-answer.ts";
import {
  csvOption,
  jsonOption,
  openTable,
  type PaceFlags,
  paceOption,
  tableCommand,
  type TableFlags,
} from "../options.ts";
import { type OutputFlags, print } from "../output.ts";
import { threadsOption, withResources, type WorkFlags } from "../work.ts";

type Flags = TableFlags &
  PaceFlags &
  WorkFlags &
  OutputFlags &
  Pick<OddsOptions, "exact" | "fractions" | "distribution">;

export const command = tableCommand("odds", "give each seat's chance, and the game's length")
  .option("--exact", "solve, however long it takes")
  .option("--fractions", "also give the odds as fractions")
  .option("--distribution", "also give the chance of ending on each turn")
  .addOption(paceOption())
  .addOption(threadsOption())
  .addOption(jsonOption())
  .addOption(csvOption())
  .action(async (source: string, flags: Flags) => {
    const table = await openTable(source, flags);
    const { exact, fractions, distribution } = flags;
    const found = await withResources("Working out the odds", flags, (resources) =>
      odds(table.game, { ...resources, exact, fractions, distribution }),
    );
    await print(flags, oddsAnswer(table, found, flags));
  });
