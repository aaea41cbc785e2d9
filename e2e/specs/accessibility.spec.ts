import { expect, test } from "../fixtures/test.ts";
import { expectUsable } from "../fixtures/usable.ts";

/** Each address, from the demo's own, and text that shows once the page is there. */
const PAGES: Record<string, [path: string, text: string][]> = {
  "all projects and settings": [
    ["/projects", "Add a project"],
    ["settings/projects", "Your projects"],
    ["settings/files", "Added to the pile"],
    ["settings/browser", "Theme"],
  ],
  "the settings of checks, ledger and health": [
    ["settings/checks", "dead-path"],
    ["settings/ledger", "Settled in"],
    ["settings/health", "Places"],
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
