import { DEAD_PATH, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("an edit to the pile shows by itself, as fixed, regressed or new", async ({ machine, dashboard }) => {
  const shop = machine.project("shop", SHOP);
  await dashboard.open(await machine.serve([shop]));
  const changes = dashboard.card("Since the previous audit");
  await expect(changes).toContainText("This was the first audit");

  shop.replace("CLAUDE.md", DEAD_PATH, "src/main.ts");
  await expect(changes.getByRole("list", { name: "fixed" })).toContainText(DEAD_PATH);
  shop.replace("CLAUDE.md", "src/main.ts", DEAD_PATH).write({ ".claude/rules/new.md": "- Run `npm run bundle`.\n" });
  await expect(changes.getByRole("list", { name: "regressed" })).toContainText(DEAD_PATH);
  await expect(changes.getByRole("list", { name: "new" })).toContainText("bundle");
});

test("nothing is audited in the middle of a merge", async ({ machine, dashboard, page }) => {
  const shop = machine.project("shop", SHOP).initRepository();
  shop
    .git("checkout", "-b", "tidy")
    .replace("CLAUDE.md", DEAD_PATH, "src/main.ts")
    .commit("Tidy")
    .git("checkout", "main");
  const server = await machine.serve([shop]);
  await dashboard.open(server, "Findings");

  shop.git("merge", "--no-ff", "--no-commit", "tidy");
  await page.waitForTimeout(3000);
  expect(await server.get(`/api${new URL(server.link).pathname}/runs`)).toMatchObject({ total: 1 });
  shop.commit("Merge");
  await expect(dashboard.tab("Fixed")).toHaveText("Fixed 1");
});

test("a snooze that expires brings its finding back to the inbox", async ({ machine, dashboard, page }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await dashboard.open(server, "Findings");
  const id = await dashboard.select(DEAD_PATH);
  await page.getByRole("button", { name: "Snooze" }).click();
  await page.getByLabel("To a date").fill("2999-03-04");
  await dashboard.decide(["Set the date"], "Snoozed until Mar 4");
  await expect(dashboard.rows).toHaveCount(2);

  await server.post(`/api/findings/${id}/decisions`, {
    action: "snooze",
    until: new Date(Date.now() + 3000).toISOString(),
  });
  await expect(dashboard.rows).toHaveCount(3);
  await expect(dashboard.tab("Snoozed")).toHaveText("Snoozed 0");
});
