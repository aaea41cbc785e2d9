import { describe, expect, test } from "vitest";
import { auditFolder } from "../../src/audit/audit-folder.ts";
import { mapTree } from "../../src/tree/map-tree.ts";
import { briefOf, findingsBy, replacementsOf } from "../support/checks.ts";
import { sandbox, write } from "../support/disk.ts";
import { auditMap } from "../support/pile.ts";

const CODE = {
  "src/billing.ts": "export function saveInvoice() {}\nexport class RagIndex {}\nexport class TaxTable {}",
};
const LIST = "- `saveInvoice()`: stores one\n- `loadInvoice()`: reads one";

test.each([
  ["nothing", {}, ["yellow: loadInvoice"]],
  ["a comment", { "a.ts": "// loadInvoice\n/* loadInvoice */" }, ["yellow: loadInvoice"]],
  ["a docstring", { "a.py": 'def f():\n    """Like loadInvoice."""' }, ["yellow: loadInvoice"]],
  ["a longer name", { "a.ts": "loadInvoices(); reloadInvoice();" }, ["yellow: loadInvoice"]],
  ["a document", { "docs/a.md": "loadInvoice" }, ["yellow: loadInvoice"]],
  ["a path in a list", { "a.toml": 'omit = ["src/loadInvoice.ts"]' }, ["yellow: loadInvoice"]],
  ["a call", { "a.ts": 'get("http://x.test"); loadInvoice();' }, []],
  ["a string", { "a.ts": 'call("a // loadInvoice");' }, []],
  ["another style", { "a.rs": "fn load_invoice() {}" }, []],
  ["a file of its name", { "bin/load-invoice.sh": "" }, []],
  ["an unknown language", { "a.nim": "proc loadInvoice()" }, []],
])("a listed name, of which the code has %s", async (_what, more, findings) => {
  expect(await findingsBy("dead-symbol", { ...CODE, ...more, "CLAUDE.md": LIST })).toEqual(findings);
});

test.each([
  ["Search with `RAGIndex`.", ["yellow: RAGIndex"]],
  ["```ts\nconst index = new RAGIndex();\n```", ["yellow: RAGIndex"]],
  ["## Components\n- **StatusLine**: shows the state", ["yellow: StatusLine"]],
  ["`RAGIndex` → `TaxTable` → `saveInvoice()`", ["yellow: RAGIndex"]],
  ["`RAGIndex` → `RagIndex`", []],
  ["Copy with `structuredClone()`.", []],
  ["- `TaxTable`: rates\n- `Intl.NumberFormat`: amounts", []],
  ["- `TaxTable`: rates\n- `MyTable`: yours\n- `snake_case`: columns", []],
  ["- `TaxTable`: rates\n- `VatTable` (removed)", []],
  ["## Next steps\n- `TaxTable`: rates\n- `VatTable`: more rates", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("dead-symbol", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
});

test("what the code has is confirmed, and what cannot be told is unverified", async () => {
  const { confirmed, unverified } = await auditMap({
    ...CODE,
    "CLAUDE.md": "Call `saveInvoice()`, then `queueMicrotask()`.",
  });
  expect(confirmed.map(({ evidence }) => evidence)).toEqual(["src/billing.ts has it"]);
  expect(unverified).toHaveLength(1);
});

describe("with git", () => {
  const billing = (name) => `export function ${name}(id) {\n  return db.get(id);\n}\n`;
  const staleOf = ({ findings }) => findings.filter(({ check }) => check === "dead-symbol");

  test("a rename gives the commit and the new name, on the disk and at a commit", async () => {
    const { dir, env, commit, audit } = sandbox();
    const first = commit({ "CLAUDE.md": "Call `loadInvoice()`.", "billing.ts": billing("loadInvoice") });
    const rename = commit({ "billing.ts": billing("fetchInvoice") }, "2026-04-02");
    commit({ "billing.ts": `${billing("fetchInvoice")}// Once loadInvoice.\n` });
    const audited = await auditFolder({ dir, env });
    expect(staleOf(audited.report)).toMatchObject([
      {
        severity: "red",
        message: `loadInvoice was renamed to fetchInvoice in ${rename.slice(0, 7)} (2026-04-02)`,
        receipts: [{ file: "CLAUDE.md" }, { source: "git", commit: rename, date: "2026-04-02" }],
      },
    ]);
    expect(replacementsOf("dead-symbol", audited)).toEqual(["fetchInvoice"]);
    expect(staleOf(await audit({ at: "HEAD" }))).toEqual(staleOf(audited.report));
    expect(staleOf(await audit({ at: first }))).toEqual([]);
    expect(staleOf(await audit({ history: false }))).toEqual([]);
  });

  test("a new name that has gone too is not suggested", async () => {
    const { dir, env, commit } = sandbox();
    commit({ "CLAUDE.md": "Call `loadInvoice()`.", "billing.ts": billing("loadInvoice") });
    commit({ "billing.ts": billing("fetchInvoice") });
    commit({ "billing.ts": "export {};" });
    const audited = await auditFolder({ dir, env });
    expect(staleOf(audited.report)[0].message).toMatch(/^loadInvoice was removed from billing\.ts/);
    expect(replacementsOf("dead-symbol", audited)).toEqual([undefined]);
  });

  test("a library's name that the code stopped using is no finding", async () => {
    const { commit, audit } = sandbox();
    commit({ "CLAUDE.md": "Cache with `useMemo`.", "a.ts": 'import { useMemo } from "react";\nuseMemo(f);' });
    commit({ "a.ts": "f();" });
    expect(briefOf("dead-symbol", await audit())).toEqual([]);
  });

  test("no commit is blamed for a removal that is not committed", async () => {
    const { dir, commit, audit } = sandbox();
    commit({ "CLAUDE.md": "Call `loadInvoice()`.", "billing.ts": billing("loadInvoice") });
    commit({ "billing.ts": `${billing("loadInvoice")}\n` });
    write(dir, { "billing.ts": "export {};" });
    expect(staleOf(await audit())).toEqual([]);
  });
});

test("no code is read when the pile names nothing", async () => {
  const tree = mapTree({ ...CODE, "CLAUDE.md": "Be brief." });
  const asked = [];
  const read = (paths) => {
    asked.push(...paths);
    return tree.read(paths);
  };
  await auditMap({}, { tree: { ...tree, read } });
  expect(asked).toContain("CLAUDE.md");
  expect(asked).not.toContain("src/billing.ts");
});
