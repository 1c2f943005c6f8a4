import { type IDBPDatabase, openDB } from "idb";
import type { Cache } from "../../core/resources.ts";

const TABLES = "tables";
/** Past this many, as after an evening in the lab, the cache starts afresh. */
const MOST_TABLES = 40;

let opened: Promise<IDBPDatabase> | undefined;

const database = async (): Promise<IDBPDatabase> =>
  (opened ??= openDB("teetotum-cache", 1, { upgrade: (made) => void made.createObjectStore(TABLES) }));

/** Solved tables in IndexedDB. A full or blocked database only means solving again. */
export const browserCache: Cache = {
  get: (key) =>
    database()
      .then((db) => db.get(TABLES, key) as Promise<Uint8Array | undefined>)
      .catch(() => undefined),
  async set(key, bytes) {
    await database()
      .then(async (db) => {
        if ((await db.count(TABLES)) >= MOST_TABLES) await db.clear(TABLES);
        // A view would be stored with all of the memory behind it.
        await db.put(TABLES, bytes.slice(), key);
      })
      .catch(() => undefined);
  },
};
