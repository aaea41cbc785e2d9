import { expect, test } from "vitest";
import { brief, MEMORY, reportOf } from "../support/pile.ts";

const KINDS = ["stale", "instruction-conflict", "contradiction", "disagreement"];

async function faultsIn(files) {
  const findings = (await reportOf(files)).findings.filter(({ kind }) => KINDS.includes(kind));
  return brief({ findings }).map((line, at) => line.replace(/^.*?:/, `${findings[at].kind}:`));
}

const NOTES = { [`${MEMORY}/db.md`]: "The database is Postgres 14.", [`${MEMORY}/stack.md`]: "We run Postgres 16." };
const MANAGERS = { "AGENTS.md": "Install with `npm install`.", "CLAUDE.md": "Use `pnpm`." };

test("with nothing in the code to settle them, both sides are shown", async () => {
  expect(await faultsIn(NOTES)).toEqual(["disagreement: 14 | 16"]);
  expect(await faultsIn(MANAGERS)).toEqual(["contradiction: npm | pnpm"]);
});

test("a compose file settles a version", async () => {
  const faults = await faultsIn({ ...NOTES, "compose.yaml": "services:\n  db:\n    image: postgres:16\n" });
  expect(faults).toEqual([expect.stringMatching(/^stale: (?:Postgres )?14$/)]);
});

test("a lockfile settles a package manager", async () => {
  const faults = await faultsIn({ ...MANAGERS, "package.json": "{}", "pnpm-lock.yaml": "lockfileVersion: '9.0'" });
  expect(faults).toEqual([expect.stringMatching(/^stale: npm(?: install)?$/)]);
});
