import { CLEAN, DEAD_PATH, DISPUTED_TOOL, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("both sides of a disagreement are in view together, marked, among their lines", async ({ machine, dashboard }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await dashboard.select(DISPUTED_TOOL);

  await expect(dashboard.receipts).toHaveCount(2);
  for (const [place, words, neighbour] of [
    ["CLAUDE.md:6", "3.1", "mail-worker prefers exponential backoff."],
    [".claude/rules/tools.md:3", "4.0", "MailWorker prefers small batches."],
  ] as const) {
    const side = dashboard.receipts.filter({ hasText: place });
    await expect(side.locator("mark")).toHaveText(words);
    await expect(side).toContainText(neighbour);
    await expect(side).toBeInViewport({ ratio: 1 });
  }
});

test("a renamed file's finding shows the commit", async ({ machine, dashboard }) => {
  const shop = machine.project("shop", { ...SHOP, [DEAD_PATH]: "export function boot() {}\n" }).initRepository();
  shop.git("mv", DEAD_PATH, "src/start.ts").commit("Rename the entry point");
  await dashboard.open(await machine.serve([shop]), "Findings");
  await dashboard.select(DEAD_PATH);

  await expect(dashboard.receipts.first().locator("mark")).toHaveText(DEAD_PATH);
  await expect(dashboard.receipts.filter({ hasText: "Git history" })).toContainText("src/start.ts");
});

test("filters and the selected finding survive a reload", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await page.getByLabel("Kind").selectOption("Stale");
  await expect(dashboard.rows).toHaveCount(2);
  await page.getByLabel("Search findings").fill("boot");
  await expect(dashboard.rows).toHaveCount(1);
  await dashboard.select(DEAD_PATH);

  await page.reload();
  await expect(dashboard.rows).toHaveText([/boot/]);
  await expect(page.getByLabel("Kind")).toHaveValue("stale");
  await expect(page.getByLabel("Search findings")).toHaveValue("boot");
  await expect(dashboard.finding).toContainText(DEAD_PATH);

  await page.getByLabel("Search findings").fill("no such words");
  await page.getByRole("link", { name: "Clear the filters" }).click();
  await expect(dashboard.rows).toHaveCount(3);
  await expect(page.getByLabel("Search findings")).toHaveValue("");
});

test("a long list draws only the rows near the screen, and all of it can be decided at once", async ({
  machine,
  dashboard,
  page,
}) => {
  const names = Array.from({ length: 500 }, (_, index) => `job${index}`);
  const scripts = Object.fromEntries(names.slice(350).map((name) => [name, "true"]));
  const rules = names.map((name) => `- Run \`npm run ${name}\`.\n`).join("");
  const project = machine.project("jobs", { "package.json": JSON.stringify({ scripts }), "CLAUDE.md": rules });
  await dashboard.open(await machine.serve([project]), "Findings");
  await page.getByLabel("Kind").selectOption("Stale");
  await dashboard.rows.first().hover();
  await expect(async () => {
    await page.mouse.wheel(0, 50_000);
    await expect(dashboard.rows.last()).toContainText("job349", { timeout: 1000 });
  }).toPass();
  expect(await dashboard.rows.count()).toBeLessThan(40);

  await page.getByRole("checkbox", { name: "job349" }).check();
  await page.getByRole("button", { name: "Select all 350" }).click();
  await expect(dashboard.card("Selected findings")).toContainText("350 selected");
  await dashboard.card("Selected findings").getByRole("button", { name: "Accept" }).click();
  await expect(dashboard.tab("Accepted")).toHaveText("Accepted 350");
  await page.getByRole("button", { name: "Undo" }).click();
  await expect(dashboard.tab("Accepted")).toHaveText("Accepted 0");
});

test("findings are grouped by kind or by file, in the address", async ({ machine, dashboard, page }) => {
  const shop = machine.project("shop", { ...SHOP, "AGENTS.md": "- Run `npm run bundle` first.\n" });
  await dashboard.open(await machine.serve([shop]), "Findings");
  const groups = page.getByRole("list", { name: "Findings" }).getByRole("heading");
  await page.getByLabel("Grouping").selectOption("Group by kind");
  await page.reload();
  await expect(groups).toContainText(["Stale", "Disagreement"]);
  await page.getByLabel("Grouping").selectOption("Group by file");
  await expect(groups).toContainText(["AGENTS.md", "CLAUDE.md"]);
});

test("a finding says why it matters, opens in an editor and is copied as a prompt", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", SHOP);
  await page.context().grantPermissions(["clipboard-read", "clipboard-write"]);
  await dashboard.open(await machine.serve([shop]), "Findings");
  await dashboard.select(DEAD_PATH);
  await expect(dashboard.finding.getByRole("term")).toContainText(["Why it matters", "Time to fix"]);
  await expect(dashboard.finding.getByRole("link", { name: "Open in editor" })).toHaveAttribute(
    "href",
    `vscode://file${shop.path}/CLAUDE.md:4`,
  );

  await page.getByRole("button", { name: "Copy as a prompt" }).click();
  await expect(page.getByRole("status").filter({ hasText: "Prompt copied" })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toContain(
    "CLAUDE.md:4: The entry point is `src/boot.ts`.",
  );
});

test("a file shows its text, with findings and claims in the margin", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await dashboard.showTab("Files");
  const line = page.locator(".file-line").filter({ hasText: "The entry point is" });
  await expect(line.locator("[data-line]")).toHaveAttribute("data-line", "4");
  await expect(line).toContainText(`path ${DEAD_PATH}`);
  await line.getByRole("link").click();
  await expect(dashboard.finding).toContainText(DEAD_PATH);
});

test("a clean pile has an empty inbox, and an old link says what is missing", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("clean", CLEAN)]), "Findings");
  await expect(page.getByRole("heading", { name: "The inbox is empty" })).toBeVisible();

  await page.goto(`${page.url()}/gone`);
  await expect(page.getByRole("heading", { name: "This could not be loaded" })).toBeVisible();
  await page.goto(new URL("/projects/gone", page.url()).href);
  await expect(page.getByRole("heading", { name: "There is no such project" })).toBeVisible();
});

test("a phone shows the list or a finding, one at a time", async ({ machine, dashboard, page }) => {
  await page.setViewportSize({ width: 380, height: 740 });
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await expect(dashboard.rows).toHaveCount(3);
  await expect(dashboard.finding).toBeHidden();

  await dashboard.select(DEAD_PATH);
  await expect(dashboard.rows).toHaveCount(0);
  await expect(dashboard.finding.getByRole("button", { name: "Not a problem" })).toBeInViewport({ ratio: 1 });
  await page.getByRole("link", { name: "Back to the list" }).click();
  await expect(dashboard.rows).toHaveCount(3);
});
