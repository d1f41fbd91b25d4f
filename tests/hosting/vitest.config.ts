import { defineConfig } from "vitest/config";

/** These need root, and what their make targets build. So `make test` leaves them out. */
export default defineConfig({
  test: {
    include: ["tests/hosting/*.check.ts"],
    globalSetup: "tests/support/setup.ts",
    testTimeout: 1_200_000,
    expect: { poll: { timeout: 300_000 } },
  },
});
