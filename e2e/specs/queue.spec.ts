import { readFileSync } from "node:fs";
import { join } from "node:path";
import { asAgent } from "../fixtures/agent.ts";
import { expect, test } from "../fixtures/test.ts";
import { expectUsable } from "../fixtures/usable.ts";

const RULES = "# Rules\n\n- Always use pnpm.\n";

test("a proposal, an intake and a changed file wait in one queue", async ({ machine, dashboard, page }) => {
  test.slow();
  const project = machine.project("shop", { "CLAUDE.md": RULES });
  const read = (file: string): string => readFileSync(join(project.path, file), "utf8");
  const [waiting, decided] = [dashboard.card("Waiting"), dashboard.card("Decided")];
  const item = (name: string) => waiting.getByRole("region", { name });
  await dashboard.open(await machine.serve([project]), "Review");
  await expect(page.getByText("Nothing waits for you")).toBeVisible();
  await page.getByRole("button", { name: "Approve and watch" }).click();
  await expect(decided).toContainText("Watch 1 file");

  await asAgent(machine, project, async (call) => {
    await call("propose_note", { text: "Never use pnpm.", source: "<b>A blog post</b>" });
  });
  const skill = machine.project("ship", {
    "SKILL.md": "---\nname: ship\ndescription: Ships\n---\n\nTag the release.\n",
  });
  expect(machine.run("intake", skill.path, "--project", project.path).status).toBe(0);
  project.replace("CLAUDE.md", "# Rules", "# Their rules");

  const [proposal, intake, change] = [item("Never use pnpm"), item("Take in"), item("CLAUDE.md was changed")];
  await expect(proposal).toContainText("Source: <b>A blog post</b>");
  await expect(proposal.getByRole("figure")).toContainText(["Always use pnpm.", "Never use pnpm."]);
  await expect(intake.getByRole("insertion").last()).toHaveText("Tag the release.");
  await expect(change.getByRole("insertion")).toHaveText("# Their rules");
  await expect(page.getByRole("link", { name: "Review" })).toHaveText("Review3");
  await expect(page.getByRole("link", { name: "Findings" })).toHaveText("Findings");
  await expectUsable(page);

  await change.getByRole("button", { name: "Restore approved text" }).click();
  await expect(change).toBeHidden();
  await proposal.getByRole("button", { name: "Reject" }).click();
  await intake.getByRole("button", { name: "Approve and copy in" }).click();
  await expect(page.getByText("Nothing waits for you")).toBeVisible();
  expect(read("CLAUDE.md")).toBe(RULES);
  expect(read(".claude/skills/ship/SKILL.md")).toContain("Tag the release.");

  await asAgent(machine, project, async (call) => {
    await call("propose_note", { text: "Prices are in cents.", source: "The user said so" });
  });
  await item("Prices are in cents").getByRole("button", { name: "Approve and write" }).click();
  await expect(decided).toContainText("Prices are in cents");
  expect(read("CLAUDE.md")).toBe(`${RULES}- Prices are in cents.\n`);
  await expect(page.getByText("Nothing waits for you")).toBeVisible();

  await page.getByRole("link", { name: "Edits" }).click();
  await page.getByRole("region", { name: "Prices are in cents" }).getByRole("button", { name: "Undo edit" }).click();
  await expect.poll(() => read("CLAUDE.md")).toBe(RULES);
});
