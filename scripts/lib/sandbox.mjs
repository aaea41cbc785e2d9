import { mkdirSync, mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Variables that would lead a test to its owner's agents, settings, repositories or paid accounts. */
const PERSONAL = [
  /^(CLAUDE|CODEX|GEMINI|COPILOT|XDG|GIT|ANTHROPIC|OPENAI|OLLAMA|TELEGRAM)_/i,
  /^PILECHECK_(?!CHROMIUM$)/i,
  /(^|_)(API_?KEY|TOKEN)$/i,
  /^CLAUDECODE$/,
];

/**
 * The environment for tests that live wholly under `root`.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} root
 * @returns {NodeJS.ProcessEnv}
 */
export function sandboxEnv(env, root) {
  const kept = Object.entries(env).filter(([name]) => !PERSONAL.some((pattern) => pattern.test(name)));
  const home = join(root, "home");
  return {
    ...Object.fromEntries(kept),
    HOME: home,
    USERPROFILE: home,
    PILECHECK_HOME: join(home, ".pilecheck"),
    PILECHECK_SYSTEM_ROOT: root,
    TMPDIR: root,
    TMP: root,
    TEMP: root,
  };
}

/** @typedef {{ root: string, env: NodeJS.ProcessEnv, remove: () => void }} Sandbox */

/** @returns {Sandbox} */
export function createSandbox() {
  // The real path, because the engine compares real paths and macOS reaches its temporary folder through a link.
  const root = realpathSync(mkdtempSync(join(tmpdir(), "pc-")));
  mkdirSync(join(root, "home"));
  return {
    root,
    env: sandboxEnv(process.env, root),
    remove: () => rmSync(root, { recursive: true, force: true, maxRetries: 3 }),
  };
}
