import { dirname, join } from "node:path";
import { expect, test } from "../fixtures/test.ts";
import { expectUsable } from "../fixtures/usable.ts";

const rules = (topic: string, count: number): string =>
  Array.from({ length: count }, (_, at) => `- ${topic} rule ${at + 1}`.padEnd(99, " and so on")).join("\n");

const HARBOUR = {
  "CLAUDE.md": "<!-- For people only -->\n# Harbour\n\n@docs/style.md\n\n## Releases\n\nTag each release.\n",
  "docs/style.md": "# Style\n\nKeep functions short. <b>Always.</b>\n",
  "AGENTS.md": `# Harbour\n\n## Berths\n\n${rules("Berth", 200)}\n\n## Tides\n\n${rules("Tide", 100)}\n`,
  "svc/AGENTS.md": `${rules("Service", 50)}\n`,
};

test("it shows the budget, the imports, the cut and who sees what", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("harbour", HARBOUR)]), "Context");
  const [budget, order] = [dashboard.card("Start-up budget"), dashboard.card("Files and imports")];

  await expect(budget).toContainText("from 2 files, an estimated 23 tokens");
  await expect(dashboard.card("Text of CLAUDE.md").getByRole("deletion")).toHaveText("<!-- For people only -->");
  await expect(order.getByRole("button", { name: /^AGENTS.md/ })).toContainText("CLAUDE.md hides it");
  await order.getByRole("list", { name: "Imported by CLAUDE.md" }).getByRole("button").click();
  await expect(dashboard.card("Text of docs/style.md")).toContainText("<b>Always.</b>");

  await page.getByRole("combobox", { name: "Agent" }).selectOption("Codex");
  await page.getByRole("combobox", { name: "Starting folder" }).selectOption("svc");
  await expect(budget).toContainText("7.8 KB over the 25 KB window");
  await expect(budget.getByRole("listitem").first()).toContainText("Berths 20 KB · Tides 10 KB");

  await page.reload();
  const text = dashboard.card("Text of svc/AGENTS.md");
  await expect(text.getByRole("note")).toContainText("Codex stops here, and 2.3 KB is lost");
  await expect(text.getByRole("deletion").last()).toContainText("Service rule 50");
  const row = dashboard.card("Which agent sees which file").getByRole("row", { name: "svc/AGENTS.md" });
  await expect(row.getByRole("cell")).toHaveText(["Never", "Cut at line 28"]);

  await expectUsable(page);
});

test("notes that a rename left behind can be attached, and a shared folder is pointed out", async ({
  machine,
  dashboard,
  page,
}) => {
  const [farm, twin] = [machine.project("kelp-farm", HARBOUR), machine.project("kelp/farm", HARBOUR)];
  const left = join(dirname(farm.path), "old-farm").replace(/[^A-Za-z0-9]/g, "-");
  machine.project(`../home/.claude/projects/${left}/memory`, { "ropes.md": "The ropes are hemp.\n" });
  const server = await machine.serve([farm]);
  await dashboard.open(server, "Context");
  machine.run("serve", twin.path, "--no-open");
  await page.reload();

  const folders = dashboard.card("Memory folders");
  await expect(folders.getByRole("note")).toContainText("mixes their notes");
  await folders.getByRole("listitem").filter({ hasText: left }).getByRole("button", { name: "Attach" }).click();
  await expect(folders.getByRole("button", { name: "Detach" })).toBeVisible();
  await expect(dashboard.card("Which agent sees which file")).toContainText("ropes.md");
  await expectUsable(page);
});
