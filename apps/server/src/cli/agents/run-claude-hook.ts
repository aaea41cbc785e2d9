import { text } from "node:stream/consumers";
import { InputError, resolveProjectFolder } from "@pilecheck/core";
import { afterEdit, atStart, hookInput, mayBeRead } from "../../mcp/claude-hook.ts";
import { atDesk } from "../desk.ts";
import { siteForReading } from "./queue-desk.ts";

async function readInput(): Promise<ReturnType<typeof hookInput.parse>> {
  try {
    return hookInput.parse(JSON.parse(process.stdin.isTTY ? "" : await text(process.stdin)));
  } catch {
    throw new InputError("This command reads a hook's JSON on stdin. Name it in the hooks of Claude Code's settings.");
  }
}

export async function runClaudeHook(): Promise<void> {
  const input = await readInput();
  const { hook_event_name: hookEventName, cwd = "." } = input;
  if (hookEventName !== "SessionStart" && hookEventName !== "PostToolUse") return;
  // The agent may have moved into a subfolder since it started.
  const dir = await resolveProjectFolder(process.env.CLAUDE_PROJECT_DIR || cwd);
  if (hookEventName === "PostToolUse" && !mayBeRead(dir, input)) return;
  const additionalContext = await atDesk(false, async (desk) => {
    const site = await siteForReading(desk, dir);
    return hookEventName === "SessionStart" ? atStart(desk, site) : afterEdit(site, input);
  });
  if (additionalContext)
    process.stdout.write(`${JSON.stringify({ hookSpecificOutput: { hookEventName, additionalContext } })}\n`);
}
