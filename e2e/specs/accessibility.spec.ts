import AxeBuilder from "@axe-core/playwright";
import type { Page } from "@playwright/test";
import { expect, test } from "../fixtures/test.ts";

const LOOKS = [
  ["dark", 380],
  ["dark", 1360],
  ["light", 1360],
] as const;

async function expectUsable(page: Page): Promise<void> {
  await expect(page.locator(".loading")).toHaveCount(0);
  for (const [colorScheme, width] of LOOKS) {
    await page.emulateMedia({ colorScheme });
    await page.setViewportSize({ width, height: 860 });
    const { violations } = await new AxeBuilder({ page }).analyze();
    const serious = violations.filter(({ impact }) => impact === "serious" || impact === "critical");
    expect.soft(serious.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
    const overflow = (): Promise<number> =>
      page.locator(".shell-content").evaluate((view) => view.scrollWidth - view.clientWidth);
    await expect.poll(overflow).toBe(0);
  }
}

/** Each address, from the demo's own, and text that shows once the page is there. */
const PAGES: Record<string, [path: string, text: string][]> = {
  "all projects and settings": [
    ["/projects", "Add a project"],
    ["settings/projects", "Your projects"],
    ["settings/files", "Added to the pile"],
    ["settings/browser", "Theme"],
  ],
  "overview, names and trends": [
    ["", "Scorecard"],
    ["names", "See the receipts"],
    ["trends", "Audited weeks"],
  ],
  "findings and files": [
    ["findings?group=kind", "Why it matters"],
    ["findings/files", "Show claims"],
  ],
};

for (const [name, pages] of Object.entries(PAGES)) {
  test(`${name} are accessible and fit, in both themes and on a phone`, async ({ machine, dashboard, page }) => {
    const server = await machine.serve([]);
    await dashboard.open(server);
    for (const [path, text] of pages) {
      await page.goto(new URL(path, server.link.replace(/#.*/, "/")).href);
      await expect(page.getByText(text).first()).toBeVisible();
      await expectUsable(page);
    }
  });
}

test("an opened finding, its menus and the key help are accessible", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([]), "Findings");
  await dashboard.rows.first().click();
  await expect(dashboard.receipts.first()).toBeVisible();
  for (const key of ["Shift+R", "?"]) {
    await page.keyboard.press(key);
    await expectUsable(page);
    await page.keyboard.press("Escape");
  }
});

test("a fix's diff and the Edits and Tidy tabs are accessible", async ({ machine, dashboard, page }) => {
  test.slow();
  const files = { "CLAUDE.md": "Edit `src/cart.ts` (PR #12).\n", "src/Cart.ts": "", "yarn.lock": "" };
  await dashboard.open(await machine.serve([machine.project("shop", files)]), "Findings");
  await dashboard.select("src/cart.ts");
  await dashboard.decide(["Accept"], "Accepted");
  await dashboard.showTab("Accepted");
  await dashboard.select("src/cart.ts");
  await expect(page.getByRole("insertion")).toBeVisible();
  await expectUsable(page);
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("button", { name: "Undo edit" })).toBeVisible();
  await dashboard.goTo("Review");
  await page.getByRole("link", { name: "Edits" }).click();
  await expectUsable(page);
  await page.getByRole("link", { name: "Tidy" }).click();
  await expect(dashboard.card("Highest scores")).toBeVisible();
  await expectUsable(page);
});
