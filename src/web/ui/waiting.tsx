import type { ReactNode } from "react";
import type { Work } from "../work/use-work.ts";

/** Stands in for a job's answer: how far it has got, or why there is none. */
export function Waiting({
  work: { error, progress },
  children,
}: {
  work: Work<unknown>;
  children: string;
}): ReactNode {
  if (error) return <p role="alert">{error.message}</p>;
  return (
    <label className="waiting">
      {children} <progress value={progress} />
    </label>
  );
}
