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
  await page.getByRole("application", { name: "Findings in each week" }).hover();
  await expect(dashboard.card("Drift by week").getByRole("status")).toHaveText(/^Week of \w+ \d+No data$/);
});

test("the first start draws the past from git, and a week lists its findings", async ({ machine, dashboard, page }) => {
  const weeksAgo = (weeks: number): Date => new Date(Date.now() - weeks * 7 * 86_400_000);
  const shop = machine
    .project("shop", { [DEAD_PATH]: "export {};\n" })
    .git("init")
    .commitOn(weeksAgo(9), "Begin");
  shop.write({ "CLAUDE.md": `- The entry point is \`${DEAD_PATH}\`.\n` }).commitOn(weeksAgo(5), "Instruct");
  shop.git("mv", DEAD_PATH, "src/start.ts").commitOn(weeksAgo(2), "Rename");
  await dashboard.open(await machine.serve([shop]), "Trends");
  const weeks = dashboard.card("Audited weeks").locator("tbody tr");
  await expect(weeks).toHaveCount(6);
  expect(await Promise.all((await weeks.all()).map(driftOf))).toEqual([1, 1, 1, 0, 0, 0]);

  await page.getByRole("link", { name: "12 weeks" }).click();
  await page.getByRole("link", { name: "By kind" }).click();
  await expect(dashboard.card("Drift by week")).toContainText("Stale");
  const since = await weeks.nth(2).getByRole("link").innerText();
  await dashboard.card("Drift by week").locator(".recharts-rectangle[name=Stale]").first().click();
  await dashboard.card(`Findings in the week of ${since}`).getByRole("link", { name: DEAD_PATH }).click();
  await expect(dashboard.finding).toContainText(`Wrong sinceThe week of ${since}`);
});
