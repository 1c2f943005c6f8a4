/** An argument as a POSIX shell takes it, so that a command that is printed can be pasted whatever it holds. */
export const shellWord = (text: string): string =>
  /^[\p{L}\p{N}_.,:=/@%+-]+$/u.test(text) ? text : `'${text.replaceAll("'", `'\\''`)}'`;

export const setFlags = (settings: readonly string[]): string[] =>
  settings.flatMap((each) => ["--set", shellWord(each)]);
