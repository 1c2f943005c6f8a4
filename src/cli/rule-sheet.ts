import { explainRules } from "../games/catalog.ts";
import { familyOf, type Rules } from "../games/index.ts";
import { glossary, indented, style, wrapped } from "./text.ts";

export function ruleSheet(rules: Rules): string[] {
  const { fewest, most } = familyOf(rules).seats(rules);
  return [
    `${style.bold(rules.title)}, for ${fewest === most ? most : `${fewest} to ${most}`} players`,
    ...explainRules(rules).flatMap(({ heading, lines, glosses = [] }) => [
      "",
      style.cyan(heading),
      ...indented([...lines.flatMap((line) => wrapped(line)), ...glossary(glosses)]),
    ]),
  ];
}
