import { homedir, tmpdir } from "node:os";
import { join } from "node:path";
import { expect, test } from "vitest";
import { sandboxEnv } from "../lib/sandbox.mjs";

test("a test's home and data lie in a temporary system root", () => {
  expect(process.env.PILECHECK_SYSTEM_ROOT).toBe(tmpdir());
  expect(homedir()).toBe(join(tmpdir(), "home"));
  expect(process.env.PILECHECK_HOME).toBe(join(homedir(), ".pilecheck"));
});

test.each([
  "CLAUDE_CONFIG_DIR",
  "CODEX_HOME",
  "GEMINI_CLI_HOME",
  "COPILOT_HOME",
  "XDG_CONFIG_HOME",
  "GIT_DIR",
  "ANTHROPIC_BASE_URL",
  "ACME_API_KEY",
  "GITHUB_TOKEN",
  "PILECHECK_TOKEN",
  "PILECHECK_COMMAND",
])("%s is dropped", (name) => {
  expect(sandboxEnv({ [name]: "x" }, "/box")).not.toHaveProperty(name);
});

test("what the tools need is kept", () => {
  const env = { PATH: "/bin", CI: "1", PILECHECK_CHROMIUM: "/bin/chromium" };
  expect(sandboxEnv(env, "/box")).toMatchObject(env);
});
