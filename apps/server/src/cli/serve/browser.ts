import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";

/** An opener that is still running after this long has become the browser, or waits for it. */
const OPENER_MS = 1000;

export function hasDisplay(env: NodeJS.ProcessEnv, platform: NodeJS.Platform): boolean {
  // Editors' remote terminals set BROWSER to something that opens the page on the user's own machine.
  if (env.DISPLAY || env.WAYLAND_DISPLAY || env.WSL_DISTRO_NAME || env.BROWSER) return true;
  return (platform === "darwin" || platform === "win32") && !env.SSH_CONNECTION;
}

export async function openBrowser(link: string): Promise<string | undefined> {
  if (!hasDisplay(process.env, process.platform)) return "There is no display to open a browser on.";
  const status = await runOpener(link).catch(() => 1);
  return status ? "No browser could be opened." : undefined;
}

async function runOpener(link: string): Promise<number | null> {
  const { default: open } = await import("open");
  const opener = await open(link);
  const [status] = await Promise.race([once(opener, "exit"), sleep(OPENER_MS, [null])]);
  return status;
}
