// Servers for tests, on each kind of database. All listen on loopback, and are stopped after their test.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import Database from "libsql";
import { afterAll, beforeAll, describe, onTestFinished, test } from "vitest";
import { startServer } from "../../src/server/index.ts";
import { DEFAULTS } from "../../src/server/settings.ts";
import { binaries, NO_POSTGRES, startPostgres } from "./postgres.ts";

export const CLI = fileURLToPath(new URL("../../dist/cli.js", import.meta.url));

export const newSqlite = () => join(mkdtempSync(join(process.env.TEETOTUM_HOME, "db-")), "tables.sqlite");

/** A server in this process, whose bots do not pause. */
export async function serve(settings = {}) {
  const quick = { port: 0, logLevel: "silent", pace: 0, maxRate: 100_000 };
  const server = await startServer({
    ...DEFAULTS,
    ...quick,
    database: settings.database ?? newSqlite(),
    ...settings,
  });
  let closed;
  const close = () => (closed ??= server.close());
  onTestFinished(close);
  return { url: server.own, close };
}

/** `teetotum serve` in a process of its own. Resolves once it has printed its address. */
export async function spawnServer(args, env = {}) {
  const child = spawn(process.execPath, [CLI, "serve", ...args], {
    env: { ...process.env, NO_COLOR: "1", ...env },
  });
  const exited = once(child, "close").then(([status]) => status);
  const server = { stdout: "", stderr: "", exited, stop: (signal) => (child.kill(signal), exited) };
  onTestFinished(() => server.stop("SIGKILL"));
  child.stderr.on("data", (data) => (server.stderr += data));
  const ready = new Promise((resolve) =>
    child.stdout.on("data", (data) => (server.stdout += data).includes("Ctrl+C") && resolve()),
  );
  await Promise.race([ready, exited]);
  return Object.assign(server, { url: /http:\S+/.exec(server.stdout)?.[0] });
}

const sqlite = {
  newDatabase: async () => newSqlite(),
  /** Another program takes the write lock. */
  async takeAway(file) {
    const other = new Database(file, { timeout: 5000 });
    other.exec("begin immediate");
    return async () => other.exec("rollback");
  },
};

/**
 * Declares the same tests for SQLite and PostgreSQL. They get `newDatabase()`, and `takeAway(database)`, which
 * resolves with the way to bring it back.
 */
export function onEachDatabase(declare) {
  describe("on SQLite", () => declare(sqlite));
  if (!binaries) {
    return test("on PostgreSQL", ({ skip }) => {
      if (process.env.CI) throw new Error(NO_POSTGRES);
      process.stderr.write(`${NO_POSTGRES}\n`);
      skip(NO_POSTGRES);
    });
  }
  describe("on PostgreSQL", () => {
    let postgres;
    beforeAll(async () => void (postgres = await startPostgres()), 60_000);
    afterAll(() => postgres?.remove());
    declare({
      forManyServers: true,
      newDatabase: () => postgres.newDatabase(),
      takeAway: () => postgres.crash().then(() => postgres.start),
    });
  });
}
