import { createRequire } from "node:module";
import { stripVTControlCharacters } from "node:util";
import type stringWidth from "string-width";

/** Latin and Hebrew letters, dashes, quotes, lines and blocks: each is one column wide. */
const NARROW = /^[ -~\u00A0-\u00AC\u00AE-\u024F\u05D0-\u05EA\u2010-\u2027\u2500-\u259F]*$/;

let measure: typeof stringWidth | undefined;

/** The columns that a text takes. Unicode's tables take as long to load as Node does, so they wait for a need. */
export function widthOf(text: string): number {
  const plain = stripVTControlCharacters(text);
  if (NARROW.test(plain)) return plain.length;
  measure ??= (createRequire(import.meta.url)("string-width") as { default: typeof stringWidth }).default;
  return measure(plain);
}
