import { loadRules } from "../../node/rules-file.ts";
import { jsonOption, openTable, playersOption, rulesCommand, type TableFlags } from "../options.ts";
import { type OutputFlags, print } from "../output.ts";
import { ruleSheet } from "../rule-sheet.ts";
import { checkPlayableByAny } from "../../games/catalog.ts";

export const command = rulesCommand("rules", "explain a game's rules, house rules included")
  .addOption(playersOption())
  .addOption(jsonOption())
  .action(async (source: string, flags: TableFlags & OutputFlags) => {
    const rules = flags.players
      ? (await openTable(source, flags)).game.rules
      : checkPlayableByAny(await loadRules(source, flags.set));
    await print(flags, { json: () => rules, text: () => ruleSheet(rules) });
  });
