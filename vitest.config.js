import { availableParallelism } from "node:os";
import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["test/**/*.test.ts"],
    globalSetup: ["test/support/chromium.ts"],
    setupFiles: ["test/setup.ts"],
    // Browser and server tests spend much of their time waiting, so one more worker than cores pays.
    maxWorkers: availableParallelism() + 1,
    testTimeout: 120_000,
    expect: { poll: { timeout: 20_000 } },
  },
});
