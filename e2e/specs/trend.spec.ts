import type { Locator } from "@playwright/test";
import { DEAD_PATH, DEAD_SCRIPT, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

async function driftOf(week: Locator): Promise<number> {
  const [red, yellow] = await week.getByRole("cell").allTextContents();
  return Number(red) + Number(yellow);
}

test("this week shows the last saved run, less what was rejected", async ({ machine, dashboard, page }) => {
  const shop = machine.project("shop", SHOP);
  await dashboard.open(await machine.serve([shop]), "Trends");
  const thisWeek = dashboard.card("Audited weeks").locator("tbody tr").first();
  await expect.poll(() => driftOf(thisWeek)).toBe(3);
  await expect(page.getByRole("application", { name: "Findings in each week" })).toBeVisible();

  shop.replace("CLAUDE.md", DEAD_PATH, "src/main.ts");
  await dashboard.audit();
  await expect.poll(() => driftOf(thisWeek)).toBe(2);

  await dashboard.goTo("Findings");
  await dashboard.select(DEAD_SCRIPT);
  await dashboard.decide(["Not a problem"], "Rejected");
  await dashboard.goTo("Trends");
  await expect.poll(() => driftOf(thisWeek)).toBe(1);
});

test("a week with no audit is a gap, not a zero", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Trends");
  await page.getByRole("application").hover();
  await expect(dashboard.card("Drift by week").getByRole("status")).toHaveText(/^Week of \w+ \d+No audit$/);
});
