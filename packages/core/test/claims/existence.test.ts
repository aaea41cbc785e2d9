import { expect, test } from "vitest";
import { doubtAbout } from "../../src/claims/existence.ts";
import { documentOf } from "../../src/parse/document.ts";

function doubtIn(text) {
  const start = text.indexOf("a/b.ts");
  const { statements } = documentOf({ text, role: "instruction" });
  const statement = statements.find((one) => one.start <= start && start < one.end);
  return doubtAbout(statement, { start, end: start + 6 });
}

test.each([
  ["We dropped `a/b.ts` in May.", "past"],
  ["`a/b.ts` was removed.", "past"],
  ["- `c.ts` holds the server (was `a/b.ts`)", "past"],
  ["- ~~`a/b.ts`~~", "past"],
  ["| Old | New |\n|-|-|\n| `a/b.ts` | `c.ts` |", "past"],
  ["# Notes\n## Recent changes\n### Parser\n- `a/b.ts` reads dates", "past"],
  ["- **No `a/b.ts`** - use `c.ts`", "negated"],
  ["- Avoid:\n  - `a/b.ts`", "negated"],
  ["Create `a/b.ts`:", "made"],
  ["Tests are in `a/b.ts` (to be created).", "planned"],
  ["- [ ] Tidy `a/b.ts`", "planned"],
  ["Read `a/b.ts` if it exists.", "optional"],
  ["The build writes these:\n\n- `a/b.ts`", "made"],
  ["Name it after its table (e.g., `a/b.ts`).", "example"],
])("%j is in doubt as %s", (text, doubt) => {
  expect(doubtIn(text)).toBe(doubt);
});

test.each([
  "- `a/b.ts` - Creates a new session if none is open",
  "Never edit `a/b.ts` by hand.",
  "Do not use globals; state lives in `a/b.ts`.",
  "- **No `c.ts`** - use `a/b.ts`",
  "## Adding a new probe\n1. Update `a/b.ts` if new fields are needed",
  "The server (was `c.ts`) is in `a/b.ts`.",
  "| Old | New |\n|-|-|\n| `c.ts` | `a/b.ts` |",
  "If it fails, read `a/b.ts`.",
])("%j takes it to exist", (text) => {
  expect(doubtIn(text)).toBeUndefined();
});
