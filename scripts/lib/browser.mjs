import { chromium } from "@playwright/test";
import { ensureChromium } from "./chromium.mjs";

/** @returns {Promise<import("@playwright/test").Browser>} */
export async function launchBrowser() {
  const args = ["--disable-quic", "--disable-background-networking", "--disable-component-update", "--disable-sync"];
  return chromium.launch({ executablePath: await ensureChromium(), args });
}
