import { useSyncExternalStore } from "react";

/** Something that changes outside React. `get` gives the same object until it does. */
export interface Source<T> {
  readonly get: () => T;
  readonly subscribe: (listener: () => void) => () => void;
}

export interface Signal<T> extends Source<T> {
  readonly set: (value: T) => void;
}

export function signal<T>(value: T): Signal<T> {
  const listeners = new Set<() => void>();
  return {
    get: () => value,
    set(next) {
      value = next;
      listeners.forEach((listener) => listener());
    },
    subscribe(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
  };
}

export const useSource = <T>({ subscribe, get }: Source<T>): T => useSyncExternalStore(subscribe, get);
