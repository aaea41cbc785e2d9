import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("with no project the demo opens, marked on every page, with findings and a past", async ({
  machine,
  dashboard,
  page,
}) => {
  const server = await machine.serve([]);
  const mark = page.getByRole("note").filter({ hasText: "This is a demo" });
  await dashboard.open(server);
  await expect(mark).toBeVisible();
  await expect(page.getByRole("link", { name: "Overview" }).getByText("Demo", { exact: true })).toBeVisible();

  await dashboard.goTo("Findings");
  await expect(dashboard.receipts.locator("mark").first()).toBeVisible();
  await expect(mark).toBeVisible();

  await dashboard.goTo("Trends");
  await expect(dashboard.card("Audited weeks").getByRole("rowheader").nth(11)).toBeAttached();
  await expect(mark).toBeVisible();

  expect(await server.get("/api/findings")).toEqual({ items: [], total: 0 });
});

test("the demo gives way to the first real project", async ({ machine, dashboard, page }) => {
  const server = await machine.serve([]);
  await dashboard.open(server);
  await expect(page.getByRole("note")).toContainText("This is a demo");

  await machine.serve([machine.project("shop", SHOP)]);
  await page.goto(server.origin);
  await expect(page.getByRole("heading", { name: "shop", exact: true })).toBeVisible();
  await expect(page.getByRole("note")).toHaveCount(0);
});

async function expectUsable(page: Page): Promise<void> {
  for (const [colorScheme, width] of [
    ["dark", 380],
    ["light", 1360],
  ] as const) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    const { violations } = await new AxeBuilder({ page }).withTags(["wcag2a", "wcag2aa"]).analyze();
    expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    const overflow = await page.locator(".shell-content").evaluate((view) => view.scrollWidth - view.clientWidth);
    expect(overflow).toBe(0);
  }
}

test("each page of the demo is accessible and fits, on a dark phone and a light desktop", async ({
  machine,
  dashboard,
  page,
}) => {
  await dashboard.open(await machine.serve([]));
  const worst = dashboard.card("Worst first").getByRole("listitem").first();
  await expect(worst).toBeVisible();
  await expectUsable(page);

  await worst.click();
  await expect(dashboard.receipts.first()).toBeVisible();
  await expectUsable(page);

  await dashboard.goTo("Names");
  await expect(page.getByRole("link", { name: "See the receipts" }).first()).toBeVisible();
  await expectUsable(page);

  await dashboard.goTo("Trends");
  await expect(page.getByRole("application")).toBeVisible();
  await expectUsable(page);
});
