import { defineConfig } from "vitest/config";

/** It replaces a module, which the other files in its process would then see. */
const MOCKING = "tests/bot/cartridges.test.ts";

const common = {
  setupFiles: "tests/support/seed.ts",
  // Only to end a hang: no test measures time.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
  restoreMocks: true,
};

export default defineConfig({
  test: {
    globalSetup: "tests/support/setup.ts",
    maxWorkers: 2,
    projects: [
      // Loading the modules again for each file would take minutes in all.
      {
        test: {
          ...common,
          name: "shared",
          include: ["tests/**/*.test.ts"],
          exclude: [MOCKING],
          isolate: false,
        },
      },
      { test: { ...common, name: "isolated", include: [MOCKING] } },
    ],
  },
});
