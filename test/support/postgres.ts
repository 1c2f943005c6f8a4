// A real PostgreSQL on loopback, started from the system's binaries.
import { execFile, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { chownSync, existsSync, mkdtempSync, readdirSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { delimiter, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import pg from "pg";

function output(program, ...args) {
  try {
    return execFileSync(program, args, { encoding: "utf8", stdio: ["ignore", "pipe", "ignore"] }).trim();
  } catch {
    return undefined;
  }
}

const DEBIAN = "/usr/lib/postgresql";

/** The folder with `initdb` and `postgres`, if there is one. */
export const binaries = [
  ...(process.env.PATH ?? "").split(delimiter),
  output("pg_config", "--bindir"),
  ...(existsSync(DEBIAN) ? readdirSync(DEBIAN) : []).map((version) => join(DEBIAN, version, "bin")),
].find((folder) => folder && ["initdb", "postgres"].every((name) => existsSync(join(folder, name))));

export const NO_POSTGRES =
  "The tests on PostgreSQL were skipped: initdb is not on the PATH. On Debian: apt-get install postgresql";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

export async function startPostgres() {
  const folder = mkdtempSync(join(tmpdir(), "teetotum-postgres-"));
  // PostgreSQL refuses to run as root.
  const user =
    process.getuid?.() === 0
      ? { uid: Number(output("id", "-u", "nobody")), gid: Number(output("id", "-g", "nobody")) }
      : {};
  if (user.uid) chownSync(folder, user.uid, user.gid);
  const options = { ...user, cwd: folder };
  const flags = ["--auth=trust", "--username=teetotum", "--encoding=UTF8", "--locale=C", "--no-sync"];
  await promisify(execFile)(join(binaries, "initdb"), [...flags, folder], options);
  const port = await freePort();
  const urlOf = (name) => `postgres://teetotum@127.0.0.1:${port}/${name}`;
  let [child, databases] = [undefined, 0];

  async function query(sql) {
    const client = new pg.Client(urlOf("postgres")).on("error", () => undefined);
    await client.connect();
    await client.query(sql).finally(() => client.end());
  }

  async function start() {
    const args = ["-D", folder, "-h", "127.0.0.1", "-p", String(port), "-k", ""];
    child = spawn(join(binaries, "postgres"), args, { ...options, stdio: "ignore" });
    for (;;) {
      if (child.exitCode !== null) throw new Error("PostgreSQL did not start.");
      try {
        return await query("select 1");
      } catch {
        await sleep(50);
      }
    }
  }

  /** An immediate shutdown: as after a crash, the next start recovers from the write-ahead log. */
  async function crash() {
    if (child.exitCode !== null) return;
    child.kill("SIGQUIT");
    await once(child, "exit");
  }

  await start();
  return {
    start,
    crash,
    async newDatabase() {
      const name = `test${++databases}`;
      await query(`create database ${name}`);
      return urlOf(name);
    },
    async remove() {
      await crash();
      rmSync(folder, { recursive: true, force: true });
    },
  };
}
