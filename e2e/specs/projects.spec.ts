import { CLEAN, DEAD_PATH, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("projects are added by path or with one click, share an inbox, and are removed", async ({
  machine,
  dashboard,
  page,
}) => {
  const [blog, wiki] = [machine.project("blog", SHOP).initRepository(), machine.project("wiki", CLEAN)];
  machine.home({ ".claude.json": JSON.stringify({ projects: { [blog.path]: {} } }) });
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]));
  await page.getByRole("button", { name: "Switch project" }).click();
  await page.getByRole("link", { name: "All projects" }).click();
  const cards = page.getByRole("list", { name: "Projects" }).getByRole("heading");

  const field = page.getByLabel("The project’s folder");
  await field.fill(`${wiki.path}-typo`);
  await field.press("Enter");
  await expect(page.getByRole("alert")).toContainText("wiki-typo does not exist");
  await field.fill(wiki.path);
  await page.getByRole("button", { name: "Add", exact: true }).click();
  await page.getByRole("button", { name: "Add blog" }).click();
  await expect(cards).toHaveText(["blog", "shop", "wiki"]);

  await page.getByRole("link", { name: "Triage 6 findings" }).click();
  await dashboard.rows.filter({ hasText: DEAD_PATH }).filter({ hasText: "blog" }).click();
  await expect(dashboard.finding).toContainText("blog");
  await dashboard.decide(["Accept"], "Accepted");
  await expect(dashboard.rows).toHaveCount(5);

  await dashboard.goTo("Settings");
  await page.getByRole("button", { name: "Remove shop" }).click();
  await page.getByRole("button", { name: "Yes, remove it" }).click();
  await expect(dashboard.card("Your projects").getByRole("listitem")).toHaveText([/^blog/, /^wiki/]);
});

test("an added file joins the pile, and leaves it without counting as fixed", async ({ machine, dashboard, page }) => {
  const shop = machine.project("shop", { ...SHOP, "docs/release.md": "- Run `npm run bundle` first.\n" });
  await dashboard.open(await machine.serve([shop]), "Settings");
  await page.getByRole("link", { name: "Added files" }).click();
  const findings = page.getByRole("navigation", { name: "Project" }).getByRole("link", { name: "Findings" });

  await page.getByLabel("A file or folder").fill("docs");
  await page.keyboard.press("Enter");
  await expect(findings).toHaveText("Findings4");
  await page.getByRole("button", { name: "Remove docs" }).click();
  await expect(findings).toHaveText("Findings3");
  await findings.click();
  await expect(dashboard.tab("Fixed")).toHaveText("Fixed 0");
});
