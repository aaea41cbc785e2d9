import { createRequire } from "node:module";
import { ensureChromium } from "./chromium.mjs";

/** @returns {Promise<import("../../e2e/node_modules/@playwright/test/index.mjs").Browser>} */
export async function launchBrowser() {
  // Playwright is a dependency of the browser tests, not of the root.
  const { chromium } = createRequire(new URL("../../e2e/", import.meta.url))("@playwright/test");
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: await ensureChromium(), args });
}
