import { DEAD_PATH, DEAD_SCRIPT, DISPUTED_TOOL, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("the inbox is emptied by keyboard alone, and each decision undone", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  const title = dashboard.finding.getByRole("heading", { level: 2 });
  await expect(dashboard.rows).toHaveCount(3);
  const [first = "", second = "", third = ""] = await page.locator(".finding-row-message").allTextContents();

  for (const [key, selected] of [
    ["j", second],
    ["j", third],
    ["k", second],
    ["a", third],
    ["s", first],
  ] as const) {
    await page.keyboard.press(key);
    await expect(title).toHaveText(selected);
  }
  await page.keyboard.press("r");
  await expect(page.getByRole("heading", { name: "The inbox is empty" })).toBeVisible();
  for (const tab of ["Accepted", "Snoozed", "Rejected"]) await expect(dashboard.tab(tab)).toHaveText(`${tab} 1`);

  for (const restored of [first, third, second]) {
    await page.keyboard.press("u");
    await expect(title).toHaveText(restored);
  }
  await expect(dashboard.tab("Inbox")).toHaveText("Inbox 3");
});

test("keys in quick succession decide one finding each", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await expect(dashboard.rows).toHaveCount(3);
  await page.keyboard.type("aar");
  await expect(dashboard.tab("Accepted")).toHaveText("Accepted 2");
  await expect(dashboard.tab("Rejected")).toHaveText("Rejected 1");
});

test("search, a reason, a selection and help are a key away", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await expect(dashboard.rows).toHaveCount(3);
  await page.keyboard.press("?");
  await expect(page.getByRole("dialog")).toContainText("Undo the last decision");
  await page.keyboard.press("Escape");

  await page.keyboard.type(`/${DISPUTED_TOOL}\n`);
  await expect(dashboard.rows).toHaveCount(1);
  await expect(dashboard.finding).toContainText(DISPUTED_TOOL);
  await page.keyboard.press("Shift+R");
  await expect(page.getByRole("radio", { name: "wrong" })).toBeFocused();
  await page.keyboard.press("ArrowDown");
  await page.keyboard.press("Tab");
  await page.keyboard.type("two servers\n");
  await dashboard.showTab("Rejected");
  await expect(dashboard.finding).toContainText("“Intended: two servers”");

  await dashboard.showTab("Inbox");
  await expect(dashboard.rows).toHaveCount(2);
  await page.keyboard.type("xjxa");
  await dashboard.showTab("Accepted");
  for (const text of [DEAD_PATH, DEAD_SCRIPT])
    await expect(dashboard.rows.filter({ hasText: text })).toContainText("Found just now");
});
