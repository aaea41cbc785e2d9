import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{apps,packages}/*/test/**/*.test.ts", "scripts/test/**/*.test.ts"],
    setupFiles: ["scripts/test/setup.ts"],
    allowOnly: false,
    // Tests run real git and SQLite, often on a small and busy machine.
    testTimeout: 60_000,
    hookTimeout: 60_000,
  },
});
