import { mkdirSync } from "node:fs";
import { dirname } from "node:path";
import { Kysely, type SqliteDatabase, SqliteDialect } from "kysely";
import Database from "libsql";
import type { Backend, Schema } from "./schema.ts";

/** Waiting for a lock blocks every table, so a server soon gives up and lets devices try again. */
const BUSY_MS = 50;

export function sqlite(file: string): Backend {
  // The logs hold the secrets of games under way.
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const connection = new Database(file, { timeout: BUSY_MS });
  connection.exec("pragma journal_mode = wal; pragma synchronous = full");
  const database = {
    prepare: (sql: string) => connection.prepare(sql),
    close() {
      // libsql leaves the latest moves in the write-ahead log, where someone who copies the file would miss them.
      connection.exec("pragma wal_checkpoint(truncate)");
      connection.close();
    },
    get inTransaction() {
      return connection.inTransaction;
    },
  } as SqliteDatabase;
  const db = new Kysely<Schema>({ dialect: new SqliteDialect({ database }) });
  return { db, close: () => db.destroy() };
}
