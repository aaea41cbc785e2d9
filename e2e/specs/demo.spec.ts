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
