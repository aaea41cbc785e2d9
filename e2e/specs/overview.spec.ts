import { rmSync } from "node:fs";
import { gzipSync } from "node:zlib";
import type { Response } from "@playwright/test";
import { CLEAN, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("the scorecard's counts lead to as many findings, and say what was not checked", async ({
  machine,
  dashboard,
}) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]));
  await expect(dashboard.card("The pile").getByRole("rowheader")).toHaveText(["CLAUDE.md", ".claude/rules/tools.md"]);
  await expect(dashboard.card("Not checked")).toContainText(/git/i);

  const stale = dashboard.card("Scorecard").getByRole("link", { name: "Stale" });
  await expect(stale.getByRole("strong")).toHaveText("2");
  await stale.click();
  await expect(dashboard.rows).toHaveText([/Stale/, /Stale/]);
});

test("the switcher leads to another project's overview", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP), machine.project("blog", CLEAN)]));
  await expect(dashboard.card("Worst first").getByRole("listitem")).toHaveCount(3);

  await page.getByRole("button", { name: "Switch project" }).click();
  await page.getByRole("link", { name: /^blog/ }).click();
  await expect(page.getByRole("heading", { name: "blog", level: 1 })).toBeVisible();
  await expect(dashboard.card("Worst first")).toContainText("The inbox is empty");
});

test("a folder with no pile is not shown as clean", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("bare", { "main.ts": "export {};\n" })]));
  await expect(page.getByRole("heading", { name: "No memory pile here" })).toBeVisible();
  await expect(dashboard.card("Scorecard")).toHaveCount(0);
});

test("a failed audit names its cause and fixes nothing", async ({ machine, dashboard, page }) => {
  const shop = machine.project("shop", SHOP);
  await dashboard.open(await machine.serve([shop]), "Findings");
  rmSync(shop.path, { recursive: true });
  await dashboard.audit();

  await expect(page.getByRole("alert")).toContainText("The last audit failed.");
  await expect(page.getByRole("alert")).toContainText(shop.path);
  await expect(dashboard.rows).toHaveCount(3);
});

test("the first page weighs under 150 KB gzipped", async ({ machine, dashboard, page }) => {
  const responses: Response[] = [];
  page.on("response", (response) => responses.push(response));
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]));
  await expect(dashboard.card("Worst first").getByRole("listitem")).toHaveCount(3);

  const files = responses.filter((response) => !response.url().includes("/api/"));
  const bodies = await Promise.all(files.map((response) => response.body()));
  expect(files.map((response) => response.request().resourceType())).toContain("script");
  expect(bodies.reduce((sum, body) => sum + gzipSync(body).length, 0)).toBeLessThan(150_000);
});
