import { DEAD_PATH, DEAD_SCRIPT, DISPUTED_TOOL, SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("decisions outlast moved lines, a restart and a change of branch, until the text is corrected", async ({
  machine,
  dashboard,
}) => {
  const shop = machine.project("shop", SHOP).initRepository();
  const server = await machine.serve([shop]);
  await dashboard.open(server, "Findings");
  await expect(dashboard.rows).toHaveCount(3);

  const snoozed = await dashboard.select(DEAD_SCRIPT);
  await dashboard.decide(["Snooze", "For a week"], "Snoozed until");
  const accepted = await dashboard.select(DEAD_PATH);
  await expect(dashboard.receipts.first()).toContainText("CLAUDE.md:4");
  await dashboard.decide(["Accept"], "Accepted");

  async function expectBothKept(): Promise<void> {
    await dashboard.showTab("Snoozed");
    expect(await dashboard.select(DEAD_SCRIPT)).toBe(snoozed);
    await expect(dashboard.receipts.first()).toContainText("CLAUDE.md:8");
    await dashboard.showTab("Accepted");
    expect(await dashboard.select(DEAD_PATH)).toBe(accepted);
    await expect(dashboard.receipts.first()).toContainText("CLAUDE.md:7");
    await expect(dashboard.tab("Inbox")).toHaveText("Inbox 1");
    await expect(dashboard.tab("Fixed")).toHaveText("Fixed 0");
  }

  await test.step("lines are inserted above both", async () => {
    shop.replace("CLAUDE.md", "# Shop\n", "# Shop\n\nA shop for books.\nIt is small.\n").commit("Describe the shop");
    await dashboard.audit();
    await expectBothKept();
  });

  await test.step("the server restarts", async () => {
    await server.stop();
    await dashboard.open(await machine.serve([shop]), "Findings");
    await expectBothKept();
  });

  await test.step("a branch has neither, and main has both again", async () => {
    shop.git("checkout", "-b", "tidy");
    shop.replace("CLAUDE.md", DEAD_PATH, "src/main.ts").replace("CLAUDE.md", "run deploy", "run test").commit("Tidy");
    await dashboard.audit();
    await expect(dashboard.tab("Fixed")).toHaveText("Fixed 2");

    shop.git("checkout", "main");
    await dashboard.audit();
    await expectBothKept();
  });

  await test.step("the path is corrected", async () => {
    shop.replace("CLAUDE.md", DEAD_PATH, "src/main.ts");
    await dashboard.audit();
    await expect(dashboard.tab("Accepted")).toHaveText("Accepted 0");
    await expect(dashboard.tab("Snoozed")).toHaveText("Snoozed 1");
    await dashboard.showTab("Fixed");
    expect(await dashboard.select(DEAD_PATH)).toBe(accepted);
    await expect(dashboard.finding.getByRole("button")).toHaveCount(0);
  });

  await test.step("the mistake is made again", async () => {
    shop.replace("CLAUDE.md", "src/main.ts", DEAD_PATH);
    await dashboard.audit();
    await dashboard.showTab("Inbox");
    expect(await dashboard.select(DEAD_PATH)).toBe(accepted);
    await expect(dashboard.finding.getByText("Regressed", { exact: true })).toBeVisible();
  });
});

test("a rejected finding leaves the inbox for the next one, and can be reopened", async ({ machine, dashboard }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await dashboard.select(DISPUTED_TOOL);
  await dashboard.decide(["Not a problem"], "Rejected");
  await expect(dashboard.rows).toHaveCount(2);
  await expect(dashboard.finding).not.toContainText("Rejected");
  await expect(dashboard.finding.getByRole("heading", { level: 2 })).not.toContainText(DISPUTED_TOOL);

  await dashboard.showTab("Rejected");
  await dashboard.select(DISPUTED_TOOL);
  await dashboard.decide(["Reopen"], "Reopened");
  await dashboard.showTab("Inbox");
  await dashboard.select(DISPUTED_TOOL);
  await expect(dashboard.finding.getByRole("listitem")).toHaveText([/^Reopened/, /^Marked as not a problem/, /^Found/]);
});

test("a snooze is saved with the length that was chosen", async ({ machine, dashboard }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await dashboard.open(server, "Findings");
  const id = await dashboard.select(DEAD_PATH);
  await dashboard.decide(["Snooze", "For a month"], "Snoozed until");

  const { snoozedUntil } = await server.get<{ snoozedUntil: string }>(`/api/findings/${id}`);
  expect((Date.parse(snoozedUntil) - Date.now()) / 86_400_000).toBeCloseTo(30, 1);
});

test("a decision that cannot be saved says so, and changes nothing", async ({ machine, dashboard, page }) => {
  const server = await machine.serve([machine.project("shop", SHOP)]);
  await dashboard.open(server, "Findings");
  await dashboard.select(DEAD_PATH);
  await server.stop();

  await dashboard.finding.getByRole("button", { name: "Accept" }).click();
  await expect(page.getByRole("alert").filter({ hasText: "decision" })).toHaveText(
    "Your decision was not saved. The server has stopped.",
  );
  await expect(dashboard.rows).toHaveCount(3);
});

test("the second half of a double click does not decide the next finding", async ({ machine, dashboard, page }) => {
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Findings");
  await dashboard.decide(["Accept"], "Accepted");
  await dashboard.finding.getByRole("button", { name: "Accept" }).hover();
  await page.mouse.down({ clickCount: 2 });
  await page.mouse.up({ clickCount: 2 });

  await dashboard.decide(["Not a problem"], "Rejected");
  await expect(dashboard.tab("Rejected")).toHaveText("Rejected 1");
  await expect(dashboard.tab("Accepted")).toHaveText("Accepted 1");
});
