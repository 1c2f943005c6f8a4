import { Kysely, PostgresDialect } from "kysely";
import pg from "pg";
import { randomHex } from "../../protocol/secrets.ts";
import type { Backend, Schema } from "./schema.ts";

const CHANNEL = "teetotum";
const LISTEN_AGAIN_MS = 1000;

/** A lost connection also fails the next query, which is where it is reported. */
const ignore = (): void => undefined;

export function postgres(connectionString: string): Backend {
  const config = { connectionString, connectionTimeoutMillis: 4000, query_timeout: 8000, keepAlive: true };
  const pool = new pg.Pool({ ...config, max: 6, maxLifetimeSeconds: 600 });
  pool.on("error", ignore).on("connect", (client) => client.on("error", ignore));
  const db = new Kysely<Schema>({ dialect: new PostgresDialect({ pool }) });
  const self = randomHex(8);
  let listener: pg.Client | undefined;
  let closed = false;

  function listen(onHint: (table: string) => void): void {
    if (closed) return;
    const client = (listener = new pg.Client(config));
    client.on("error", ignore).once("end", () => setTimeout(listen, LISTEN_AGAIN_MS, onHint).unref());
    client.on("notification", ({ payload = "" }) => {
      const [sender, ...tables] = payload.split(" ");
      if (sender !== self) tables.forEach(onHint);
    });
    client
      .connect()
      .then(() => client.query(`listen ${CHANNEL}`))
      .catch(() => client.end());
  }

  return {
    db,
    listen,
    hint: (tables) =>
      void pool.query("select pg_notify($1, $2)", [CHANNEL, [self, ...tables].join(" ")]).catch(ignore),
    async close() {
      closed = true;
      await Promise.all([listener?.end(), db.destroy()]);
    },
  };
}
