import { useEffect, useState } from "react";
import { work } from "./client.ts";
import type { JobInput, JobName, JobOutput } from "./jobs.ts";

export interface Work<Output> {
  /** The answer for the present input, once it is in. */
  readonly value?: Output;
  /** The last answer for any input, to show while the next is worked out. */
  readonly last?: Output;
  readonly error?: Error;
  /** From 0 to 1, if the job tells. */
  readonly progress?: number;
}

/** A job's answer for an input, or with `undefined` no job. Work for an input that has changed is cancelled. */
export function useWork<Name extends JobName>(
  name: Name,
  input: JobInput<Name> | undefined,
): Work<JobOutput<Name>> {
  const asked = input && JSON.stringify(input);
  const [state, setState] = useState<Work<JobOutput<Name>> & { asked?: string }>({});

  useEffect(() => {
    if (asked === undefined) return;
    const controller = new AbortController();
    const { signal } = controller;
    const report = (news: Work<JobOutput<Name>>): void => {
      if (!signal.aborted) setState(({ last }) => ({ asked, last, ...news }));
    };
    work(name, JSON.parse(asked) as JobInput<Name>, {
      signal,
      onProgress: (progress) => report({ progress }),
    }).then(
      (value) => report({ value, last: value }),
      (error: Error) => report({ error }),
    );
    return () => controller.abort();
  }, [name, asked]);

  return state.asked === asked ? state : { last: state.last };
}
