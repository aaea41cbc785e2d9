import { expect, test } from "vitest";
import { findingsOf, reportOf } from "../support/pile.ts";

const sized = (bytes, head = "# Rules\n") => head + "x".repeat(bytes - head.length);

test.each([
  ["at the window", { "CLAUDE.md": sized(25_000) }, []],
  ["over it", { "CLAUDE.md": sized(25_001) }, ["yellow startup-size: Rules"]],
  ["over it with an import", { "CLAUDE.md": "@a.md", "a.md": sized(25_000) }, ["yellow startup-size: Rules"]],
  ["with a scoped rule", { ".claude/rules/a.md": sized(30_000, "---\npaths: '**/*'\n---\n") }, []],
  ["with a comment, which is stripped", { "CLAUDE.md": `<!-- ${"x".repeat(9000)} -->\n${sized(25_000)}` }, []],
  ["with a note read on demand", { "memory-bank/a.md": sized(90_000) }, []],
])("a pile %s", async (_name, files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});

test("it names the share that is generated and the largest parts, each at its largest section", async () => {
  const files = {
    "CLAUDE.md": sized(20_000, "<!-- OPENSPEC:START -->\n"),
    ".claude/rules/a.md": sized(10_000, "# A\n## Long\n"),
  };
  expect((await reportOf(files)).findings).toMatchObject([
    {
      message: "Claude Code loads 30 KB at start (67% generated), over the 25 KB window",
      action: expect.stringContaining("CLAUDE.md (20 KB) and .claude/rules/a.md (10 KB)"),
      receipts: [{ file: "CLAUDE.md" }, { file: ".claude/rules/a.md", line: 2 }],
    },
  ]);
});

test("each folder that has a file of its own is tried as the start", async () => {
  const { findings } = await reportOf({ "CLAUDE.md": sized(20_000), "svc/CLAUDE.md": sized(6000, "# Service\n") });
  expect(findings.map(({ message }) => message)).toEqual([
    "Claude Code, started in svc, loads 26 KB at start, over the 25 KB window",
  ]);
});
