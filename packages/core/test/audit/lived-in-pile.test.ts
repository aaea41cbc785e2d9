import { expect, test } from "vitest";
import { sandbox } from "../support/disk.ts";
import { brief } from "../support/pile.ts";

const billing = (name) => `export function ${name}(id) {\n  return db.get(id);\n}\n`;

const PILE = {
  "CLAUDE.md": [
    "# Shop",
    "- Call `loadInvoice()` to read an invoice.",
    "- React 17 on Node 18",
    "- Deploy with `pnpm run deploy:prod`.",
    "- `src/old/cache.ts` was removed.",
    "- Use Vitest for unit tests.",
    "- Use Playwright for browser tests.",
    "- Use `pnpm`.",
    "- Never push to main.",
    "- The API listens on port 8080.",
    "- Run the linter before every commit.",
  ].join("\n"),
  "AGENTS.md": "Install with `npm install`.",
  "LOG.md": "## 2026-02-23\n\n- The invoice export shipped (#41).",
  "NOW.md": "## In flight\n\n- Invoice export",
  ".claude/memory/MEMORY.md":
    "- [Database](database.md)\n- [Hosting](hosting.md)\n- [Tides](tides.md)\n- [Habits](habits.md)",
  ".claude/memory/habits.md": [
    "- Always push to main.",
    "- The API listens on port 3000.",
    "- Use yarn.",
    "- Run the linter before every commit.",
  ].join("\n"),
  ".claude/memory/database.md": "The database is Postgres 14.\n\nEdit `src/sonar.ts` to add a probe.",
  ".claude/memory/hosting.md": "The database is Postgres 16.",
};

const CODE = {
  "package.json": JSON.stringify({
    engines: { node: ">=22" },
    scripts: { deploy: "./ship" },
    dependencies: { react: "^19.0.0", vitest: "^4.0.0", "@playwright/test": "^1.50.0" },
  }),
  "compose.yaml": "services:\n  db:\n    image: postgres:16",
  "src/billing.ts": billing("loadInvoice"),
  "src/sonar.ts": "export {};",
};

test("each fault of a lived-in pile is found, and its decoys are not", async () => {
  const { commit, audit } = sandbox();
  commit({ ...PILE, ...CODE });
  commit({ "src/billing.ts": billing("fetchInvoice"), "src/sonar.ts": null });
  const { findings } = await audit({ now: new Date("2026-03-02") });
  const found = findings
    .filter(({ kind }) => kind !== "load")
    .map((finding) => brief({ findings: [finding] })[0].replace(/.*?:/, `${finding.kind}:`));
  expect(found.sort()).toEqual([
    "closed-but-open: Invoice export | The invoice export shipped (#41).",
    "instruction-conflict: 3000 | 8080",
    "instruction-conflict: push to main | push to main",
    // One subject is one finding, so the note's yarn and the npm of AGENTS.md share it.
    "instruction-conflict: yarn | npm | pnpm",
    "restatement: Run the linter before every commit. | Run the linter before every commit.",
    "restatement: The database is Postgres 16.",
    ...["14", "17", "18", "deploy:prod", "loadInvoice", "src/sonar.ts", "tides.md"].map((words) => `stale: ${words}`),
  ]);
});
