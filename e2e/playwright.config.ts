import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "specs",
  // Each test has a server and a data folder of its own.
  fullyParallel: true,
  reporter: "list",
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    viewport: { width: 1360, height: 860 },
    timezoneId: "UTC",
    screenshot: "only-on-failure",
    launchOptions: {
      executablePath: process.env.PILECHECK_CHROMIUM || undefined,
      args: ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"],
    },
  },
});
