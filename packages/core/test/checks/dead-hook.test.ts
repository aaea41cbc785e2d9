import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  ['"$CLAUDE_PROJECT_DIR"/.claude/hooks/lint.sh --fix', ["red dead-hook: .claude/hooks/lint.sh"]],
  ["uv run scripts/guard.py && echo done", ["red dead-hook: scripts/guard.py"]],
  ["bash ./scripts/tidy.sh", []],
  ["test -f scripts/guard.py && python scripts/guard.py", []],
  ["node dist/hook.js; ~/bin/notify.sh; $HOME/bin/a.sh; jq -r .a/b", []],
])("%s gives %j", async (command, findings) => {
  const settings = JSON.stringify({ hooks: { Stop: [{ hooks: [{ type: "command", command }] }] } }, null, 2);
  expect(await findingsOf({ ".claude/settings.json": settings, "scripts/tidy.sh": "" })).toEqual(findings);
});
