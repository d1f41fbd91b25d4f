import { readdirSync } from "node:fs";
import { defineConfig } from "vitest/config";

/** It replaces a module, which the other files in its process would then see. */
const MOCKING = "tests/features/cartridges/cartridges.test.ts";

const common = {
  setupFiles: "tests/support/seed.ts",
  // Only to end a hang: no test measures time.
  testTimeout: 300_000,
  hookTimeout: 300_000,
  expect: { poll: { timeout: 60_000 } },
  restoreMocks: true,
  tags: [
    { name: "exhaustive", description: "Left out of `make test`, and run by `make test-all`." },
  ],
  // Otherwise each project would transform the same sources again, in every run.
  experimental: { fsModuleCache: true },
};

// A folder's files share processes. One for each file would load the modules for minutes in all,
// and one for the whole run grows until each program that it starts is slow to fork.
const shared = readdirSync("tests").map((name) => ({
  test: {
    ...common,
    name,
    include: [name.endsWith(".test.ts") ? `tests/${name}` : `tests/${name}/**/*.test.ts`],
    exclude: [MOCKING],
    isolate: false,
  },
}));

export default defineConfig({
  test: {
    globalSetup: ["tests/support/setup.ts", "tests/support/redis-server.ts"],
    maxWorkers: 2,
    projects: [...shared, { test: { ...common, name: "isolated", include: [MOCKING] } }],
  },
});
