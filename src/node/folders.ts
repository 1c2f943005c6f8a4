import { join } from "node:path";
import envPaths from "env-paths";

/** The user's own folder for caches or for data, by their system's custom, or under `TEETOTUM_HOME` if set. */
export function userFolder(kind: "cache" | "data"): string {
  const home = process.env.TEETOTUM_HOME;
  return home ? join(home, kind) : envPaths("teetotum", { suffix: "" })[kind];
}
