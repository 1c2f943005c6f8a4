import type { Signal } from "../signal.ts";
import { onStoreChange, readText, writeText } from "./storage.ts";

/**
 * One JSON value in the browser's store, for `useSource`. If it is missing, or `parse` throws because it is
 * damaged, `fallback` stands in. Setting `undefined` forgets it.
 */
export function slot<T>(name: string, parse: (data: unknown) => T, fallback: T): Signal<T> {
  let known: { text?: string; value: T } = { value: fallback };

  function read(text: string | undefined): T {
    try {
      return text === undefined ? fallback : parse(JSON.parse(text));
    } catch {
      return fallback;
    }
  }

  return {
    get() {
      const text = readText(name);
      if (text !== known.text) known = { text, value: read(text) };
      return known.value;
    },
    set(value) {
      known = { text: JSON.stringify(value), value };
      writeText(name, known.text);
    },
    subscribe: onStoreChange,
  };
}
