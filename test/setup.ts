import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import fc from "fast-check";
import { afterAll } from "vitest";

fc.configureGlobal({ seed: 1226 });

// No test reads or writes the user's own cache or saves.
const home = mkdtempSync(join(tmpdir(), "teetotum-test-"));
process.env.TEETOTUM_HOME = home;
afterAll(() => rmSync(home, { recursive: true, force: true }));
