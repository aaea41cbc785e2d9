import { expect, test } from "vitest";
import { selectEdits } from "../../src/db/edits.ts";
import { propose } from "../../src/review/proposals.ts";
import { recordRuling } from "../../src/services/ledger.ts";
import { undoEdit } from "../../src/writer/undo.ts";
import { createQueueDesk } from "../support/queue.ts";

const RULES = "# Rules\n\n- Always use pnpm.\n";
const NOTE = { text: "Prices are in cents.", source: "src/cart.ts:4" };

test("a proposal writes nothing until it is approved, and then once, through the writer", async () => {
  const { desk, site, read, decide, list, put } = await createQueueDesk({ "CLAUDE.md": RULES });
  const { item } = await propose(desk, site, NOTE);
  expect((await propose(desk, site, NOTE)).item.id).toBe(item.id);
  expect(read("CLAUDE.md")).toBe(RULES);

  put({ "CLAUDE.md": `${RULES}- Be brief.\n` });
  const both = await Promise.allSettled([decide(item, "approve"), decide(item, "approve")]);
  expect(both.map(({ status }) => status)).toEqual(["fulfilled", "rejected"]);
  expect(read("CLAUDE.md")).toBe(`${RULES}- Be brief.\n- Prices are in cents.\n`);
  expect(await list()).toEqual([]);

  const [edit] = selectEdits(desk.db, {});
  expect(edit).toMatchObject({ source: "review", reasons: ["Source: src/cart.ts:4, queued on 2026-07-29"] });
  undoEdit(desk, edit.id);
  expect(read("CLAUDE.md")).toBe(`${RULES}- Be brief.\n`);
});

test("its conflicts are those with the pile as it is now, and a rejection writes nothing", async () => {
  const { desk, site, read, decide, examine, put, list } = await createQueueDesk({
    "CLAUDE.md": RULES,
    "MEMORY.md": "# Notes\n",
  });
  const { item } = await propose(desk, site, { ...NOTE, text: "Never use pnpm." });
  expect((await examine(item)).findings).toMatchObject([
    { kind: "instruction-conflict", receipts: [{ file: "MEMORY.md" }, { file: "CLAUDE.md" }] },
  ]);
  put({ "CLAUDE.md": "# Rules\n" });
  expect((await examine(item)).findings).toEqual([]);
  await decide(item, "reject");
  expect(read("MEMORY.md")).toBe("# Notes\n");
  expect(await list(true)).toMatchObject([{ state: "rejected", decidedBy: "person" }]);
});

test("a proposal that revives what the ledger refutes shows that", async () => {
  const { desk, site, dir, examine } = await createQueueDesk({ "CLAUDE.md": RULES });
  const claim = "We use Redis for caching.";
  recordRuling(desk, { claim, evidence: "It was removed", verdict: "refuted", folder: "" }, { project: dir });
  const { item } = await propose(desk, site, { ...NOTE, text: claim });
  expect((await examine(item)).findings).toMatchObject([{ check: "settled-claim" }]);
});

test.each(["src/cart.ts", "src/new.ts", "../CLAUDE.md", ".git/CLAUDE.md", "~/notes.md", ".claude/settings.json"])(
  "%s is no place for a note",
  async (file) => {
    const { desk, site, list } = await createQueueDesk({ "CLAUDE.md": RULES, "src/cart.ts": "" });
    await expect(propose(desk, site, { ...NOTE, file })).rejects.toThrow("lies outside the pile");
    expect(await list()).toEqual([]);
  },
);

test("a secret is not queued", async () => {
  const { desk, site } = await createQueueDesk({ "CLAUDE.md": RULES });
  const text = `The token is ghp_${"a1B2c3D4e5F6".repeat(3)}.`;
  await expect(propose(desk, site, { ...NOTE, text })).rejects.toThrow("holds a secret");
});
