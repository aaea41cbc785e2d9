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
  ].join("\n"),
  ".claude/memory/MEMORY.md": "- [Database](database.md)\n- [Hosting](hosting.md)\n- [Tides](tides.md)",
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

test("the stale claims of a lived-in pile are found, and its decoys are not", async () => {
  const { commit, audit } = sandbox();
  commit({ ...PILE, ...CODE });
  commit({ "src/billing.ts": billing("fetchInvoice"), "src/sonar.ts": null });
  const findings = (await audit()).findings.filter(({ severity }) => severity !== "info");
  expect(findings.map(({ kind }) => kind)).toEqual(findings.map(() => "stale"));
  const marked = brief({ findings }).map((line) => line.replace(/.*?: /, ""));
  expect(marked.sort()).toEqual(["14", "17", "18", "deploy:prod", "loadInvoice", "src/sonar.ts", "tides.md"]);
});
