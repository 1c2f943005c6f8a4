import type { ReactNode } from "react";
import { signal, useSource } from "../signal.ts";
import { storeTrouble } from "../store/storage.ts";

const SHOWN_MS = 6000;

const toast = signal<{ text: string } | undefined>(undefined);

/** Shows and speaks a short message for a few seconds, such as why a move was refused. */
export function notify(text: string): void {
  const shown = { text };
  toast.set(shown);
  setTimeout(() => toast.get() === shown && toast.set(undefined), SHOWN_MS);
}

const TROUBLE = {
  full: (
    <>
      This browser’s store is full, so the latest moves are not saved.{" "}
      <a href="#/games">Delete some past games</a>, or download this one from its menu before you close the
      tab.
    </>
  ),
  blocked:
    "This browser is blocking the app’s store, so nothing is saved. You can play on, and download a game from its menu before you close the tab.",
};

export function Notices(): ReactNode {
  const [trouble, message] = [useSource(storeTrouble), useSource(toast)];
  return (
    <>
      <div role="alert">{trouble && <p className="banner">{TROUBLE[trouble]}</p>}</div>
      <div role="status">{message && <p className="toast">{message.text}</p>}</div>
    </>
  );
}
