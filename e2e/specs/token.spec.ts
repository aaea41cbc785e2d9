import { SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

const NO_TOKEN = "Open the link that pilecheck printed";

test("without the token the page says how to get the link, and opens once it is pasted", async ({
  machine,
  dashboard,
  page,
}) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await page.goto(server.link.replace(/#.*/, ""));
  await expect(page.getByRole("heading", { name: NO_TOKEN })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("run pilecheck in a terminal");
  await expect(page.locator("body")).not.toContainText("shop");

  await dashboard.open(server);
  await expect(page.getByRole("heading", { name: "shop", level: 1 })).toBeVisible();
});

test("a wrong token is named as such", async ({ machine, page }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await page.goto(`${server.origin}/#token=wrong`);
  await expect(page.getByRole("heading", { name: NO_TOKEN })).toBeVisible();
  await expect(page.getByRole("main")).toContainText("is not this server’s");
});

test("the token leaves the address, and a bookmark survives a restart", async ({ machine, dashboard, page }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await dashboard.open(server);
  await expect(dashboard.card("Scorecard")).toBeVisible();
  expect(page.url()).toBe(server.link.replace(/#.*/, ""));

  await server.stop();
  await expect(page.getByRole("alert")).toContainText("The server has stopped.");
  await machine.serve([], server.port);
  await expect(page.getByRole("alert")).toHaveCount(0);

  const newTab = await page.context().newPage();
  await newTab.goto(server.origin);
  await expect(newTab.getByRole("heading", { name: "shop", level: 1 })).toBeVisible();
});
