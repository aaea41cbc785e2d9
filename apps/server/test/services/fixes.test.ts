import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { createServer } from "node:http";
import { join } from "node:path";
import { auditFolder, toSnapshot } from "@pilecheck/core";
import { expect, onTestFinished, test } from "vitest";
import { decide } from "../../src/services/decisions.ts";
import { listEdits, undo } from "../../src/services/edits.ts";
import { listFindings } from "../../src/services/findings.ts";
import { lastEditOf, previewFixes } from "../../src/services/fixes.ts";
import { applyPreview } from "../../src/services/previews.ts";
import { addProject } from "../../src/services/projects.ts";
import { startRun } from "../../src/services/runs.ts";
import { fixUnattended } from "../../src/services/unattended-fixes.ts";
import { screenFixes } from "../../src/writer/screen.ts";
import { auditSite } from "../../src/writer/site.ts";
import { createDesk } from "../support/desk.ts";
import { PAGE } from "../support/world.ts";

const CODE = { "src/Cart.ts": "", "src/Till.ts": "" };
const SAFE = "Edit `src/cart.ts`.\n";
const RISKY = "The remove button is in `src/till.ts`.\n";

/** A project under the real engine, audited once. */
async function audited(text, settings = {}, more = {}) {
  const world = createDesk({ ...CODE, "CLAUDE.md": text, ...more });
  const { context, dir } = world;
  context.audit = async (request) => toSnapshot(await auditFolder(request));
  world.folder("data", { "config.json": JSON.stringify(settings) });
  const { id } = (await addProject(context, dir)).project;
  async function audit() {
    startRun(context, id);
    for (let round = 0; round < 4; round += 1) await context.queue.idle();
  }
  await audit();
  const findings = () => listFindings(context, { ...PAGE, projectId: id, kind: ["stale"] }).items;
  return { ...world, id, audit, findings, edits: () => listEdits(context, id, PAGE).items };
}

test("a preview is applied with the person's own lines, and the project is audited again", async () => {
  const { context, findings, read } = await audited(SAFE);
  const { fixes } = await previewFixes(context, findings()[0].id);
  expect(fixes).toMatchObject([{ diff: [{ added: ["Edit `src/Cart.ts`."] }] }]);
  const edit = await applyPreview(context, fixes[0].id, ["Start in `src/Cart.ts`."]);
  await context.queue.idle();
  expect([read("CLAUDE.md"), findings()]).toEqual(["Start in `src/Cart.ts`.\n", []]);
  undo(context, edit.id);
  await context.queue.idle();
  expect([read("CLAUDE.md"), findings().length]).toEqual([SAFE, 1]);
});

test("a preview of a file that has changed since is refused", async () => {
  const { context, findings, dir, read } = await audited(SAFE);
  const { fixes } = await previewFixes(context, findings()[0].id);
  writeFileSync(join(dir, "CLAUDE.md"), `${SAFE}Mine.\n`);
  await expect(applyPreview(context, fixes[0].id)).rejects.toThrow(/changed since the preview/);
  expect(read("CLAUDE.md")).toBe(`${SAFE}Mine.\n`);
});

test("unattended fixing is off by default", async () => {
  const { context, id, read } = await audited(SAFE);
  await fixUnattended(context, id);
  expect(read("CLAUDE.md")).toBe(SAFE);
});

test("when it is on, it fixes what is safe and leaves the rest in the inbox with its rule", async () => {
  const { context, id, audit, findings, read } = await audited(`${SAFE}\n${RISKY}`, { unattendedFixes: true });
  await fixUnattended(context, id);
  await audit();
  expect(read("CLAUDE.md")).toBe(`Edit \`src/Cart.ts\`.\n\n${RISKY}`);
  expect(findings()).toMatchObject([{ state: "open" }]);
  expect(lastEditOf(context, findings()[0].id).edit).toMatchObject({ state: "held", rule: "destructive" });
});

test("it leaves alone what was rejected, and what was taken back", async () => {
  const text = `${SAFE}\nEdit \`src/till.ts\`.\n`;
  const { context, id, findings, read, edits, passDays } = await audited(text, { unattendedFixes: true });
  decide(context, findings().find(({ message }) => message.includes("till")).id, { action: "reject" });
  await fixUnattended(context, id);
  expect(read("CLAUDE.md")).toBe(text.replace("cart", "Cart"));
  undo(context, edits()[0].id);
  passDays(8);
  await fixUnattended(context, id);
  expect(read("CLAUDE.md")).toBe(text);
});

test("the outcome rule alone holds back a fix that would bring a new finding, and not its neighbour", async () => {
  const more = { "docs/Guide.md": "# Guide\n" };
  const link = "Read [the guide](docs/guide.md#prices).\n";
  const { context, id, edits } = await audited(`${SAFE}\n${link}`, { unattendedFixes: true }, more);
  await fixUnattended(context, id);
  expect(edits()).toMatchObject([
    { state: "applied", summary: "Change src/cart.ts to src/Cart.ts" },
    { state: "held", rule: "outcome", why: expect.stringContaining("a new finding") },
  ]);
});

test("a judge that disagrees holds a fix back", async () => {
  const reply = JSON.stringify({ agrees: false, reason: "Another file" });
  const providers = { judge: { type: "command", command: `node -p 'JSON.stringify(${reply})'` } };
  const { context, id, edits } = await audited(SAFE, { unattendedFixes: true, models: { providers, use: ["judge"] } });
  await fixUnattended(context, id);
  expect(edits()).toMatchObject([{ state: "held", rule: "outcome", why: "the judge disagrees (Another file)" }]);
});

test.each([
  [true, undefined],
  [false, "address"],
])("a new address is written unattended only after a probe of it has passed (%s)", async (isUp, rule) => {
  const service = createServer((_request, response) => response.writeHead(isUp ? 200 : 503).end());
  await once(service.listen(0, "127.0.0.1"), "listening");
  onTestFinished(() => void service.close());
  const url = `http://127.0.0.1:${service.address().port}`;
  const text = "The till listens on http://127.0.0.1:1.\n";
  const { site } = await audited(text, { probes: [{ claim: "the till", http: url }] });
  const audit = await auditSite(site);
  const start = text.indexOf("http");
  const cites = [{ file: audit.facts.files[0], span: { start, end: text.length - 2 }, replacement: url }];
  const [{ breach }] = await screenFixes(site, audit, [{ fingerprint: "f", kind: "stale", check: "any", cites }]);
  expect(breach?.rule).toBe(rule);
});
