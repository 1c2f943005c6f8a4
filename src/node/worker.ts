import { tasks } from "../study/tasks.ts";
import { fileCache } from "./cache.ts";

/** What each worker thread runs. */
export default async function work({ name, input }: { name: string; input: never }): Promise<unknown> {
  return (await tasks[name]()).run(input, { cache: fileCache() });
}
