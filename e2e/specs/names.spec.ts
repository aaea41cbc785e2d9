import { CLEAN, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("a cluster lists its spellings and their places, and leads to its finding", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", { ...SHOP, ".claude/rules/mail.md": "- mail-worker prefers plain text.\n" });
  await dashboard.open(await machine.serve([shop]), "Names");

  const spellings = dashboard.card("mail-worker").getByRole("listitem");
  await expect(spellings).toHaveText([/^mail-worker2 uses.*CLAUDE\.md:7/, /^MailWorker1 use.*tools\.md:4/]);

  await page.getByRole("link", { name: "See the receipts" }).click();
  await expect(dashboard.tab("Info")).toHaveAttribute("aria-current", "page");
  await expect(dashboard.receipts.locator("mark").filter({ hasText: "MailWorker" })).toBeVisible();
});

test("a pile with one spelling for each name has no clusters", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("clean", CLEAN)]), "Names");
  await expect(page.getByRole("heading", { name: "No name clusters" })).toBeVisible();
});

test("a choice about names is saved, reaches the command line, and can be undone", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", SHOP);
  const clustersInAudit = (): number =>
    JSON.parse(machine.run("audit", shop.path, "--json").stdout).summary["name-cluster"];
  await dashboard.open(await machine.serve([shop]), "Names");

  for (const choice of ["Deliberate aliases", "Different things"]) {
    await page.getByRole("button", { name: choice }).click();
    await expect(page.getByRole("heading", { name: "No name clusters" })).toBeVisible();
    expect(clustersInAudit()).toBe(0);
    await dashboard.card("Your choices").getByRole("button", { name: "Undo" }).click();
    await expect(dashboard.card("Your choices")).toHaveCount(0);
  }

  await page.getByRole("button", { name: "Make canonical: MailWorker" }).click();
  await expect(dashboard.card("MailWorker").getByText("Canonical", { exact: true })).toBeVisible();
});
