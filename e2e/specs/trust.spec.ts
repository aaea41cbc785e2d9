import { SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";
import { expectUsable } from "../fixtures/usable.ts";

test("the checks table switches a level, has shadow findings judged, warns, and saves a case", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", SHOP);
  const staleInAudit = (): number => JSON.parse(machine.run("audit", shop.path, "--json").stdout).summary.stale;
  await dashboard.open(await machine.serve([shop]), "Settings");
  await page.getByRole("link", { name: "Checks" }).click();

  const row = page.getByRole("row").filter({ has: page.getByLabel("Level of dead-path") });
  await row.getByLabel("Level of dead-path").selectOption("shadow");
  await expect.poll(staleInAudit).toBe(1);

  await row.getByRole("button", { name: "1 finding of dead-path" }).click();
  const findings = page.getByRole("list", { name: "Findings of dead-path" });
  await expect(findings).toContainText("CLAUDE.md:4: The entry point is `src/boot.ts`.");
  await findings.getByRole("button", { name: "Right" }).click();
  await expect(row).toContainText("0%0 of 1");
  await findings.getByRole("button", { name: "Wrong" }).click();
  await expect(row).toContainText("100%1 of 1");
  await expect(row).toContainText("Over 10% wrong");
  await expectUsable(page);

  await findings.getByRole("button", { name: "Save as a case" }).click();
  await expect(findings).toContainText("Saved as a case");
  expect(machine.run("eval").stdout).toContain("Saved false alarms gone: 0 of 1");
  await findings.getByRole("link").click();
  await expect(dashboard.finding).toContainText("src/boot.ts");
});

test("a check's findings are turned page by page", async ({ machine, dashboard, page }) => {
  // Most links hold, or the file would seem to describe another project.
  const names = Array.from({ length: 80 }, (_, at) => `page-${at}.md`);
  const files = Object.fromEntries(names.slice(21).map((name) => [name, ""]));
  files["CLAUDE.md"] = names.map((name) => `- See [this](${name}).`).join("\n");
  await dashboard.open(await machine.serve([machine.project("shop", files)]), "Settings");
  await page.getByRole("link", { name: "Checks" }).click();
  await page.getByRole("button", { name: "21 findings of dead-path" }).click();
  const rows = page.getByRole("list", { name: "Findings of dead-path" }).getByRole("listitem");
  await expect(rows).toHaveCount(20);
  await page.getByRole("button", { name: "Next" }).click();
  await expect(rows).toHaveCount(1);
  await expect(page.getByRole("button", { name: "Next" })).toBeDisabled();
  await page.getByRole("button", { name: "Previous" }).click();
  await expect(rows).toHaveCount(20);
});

/** A version 1 export, in which 30 findings of dead-path were accepted long ago, and then fixed. */
function pastOf(path: string): string {
  const at = "2025-01-06T09:00:00.000Z";
  const covered = { severity: "red", claimKeys: [] };
  const findings = Array.from({ length: 30 }, (_, index) => `f${index}`).flatMap((id) => [
    {
      ...{ type: "finding", id, fingerprint: id, owner: path, projects: [path], firstSeen: at, lastSeen: at },
      ...{ kind: "stale", check: "dead-path", via: "offline", message: "", action: "", seenOn: null },
      ...{ ...covered, receipts: [], excerpts: [] },
    },
    ...["accept", "fixed"].map((event) => ({
      ...{ type: "finding-event", findingId: id, at, event, covered },
      ...{ until: null, reason: null, branch: null, branchChanged: false },
    })),
  ]);
  const project = { type: "project", id: "shop", path, name: "shop", addedAt: at };
  const lines = [{ format: "pilecheck-events", version: 1, events: 60 }, project, ...findings];
  return lines.map((line) => JSON.stringify(line)).join("\n");
}

test("a check that has earned it is offered for promotion, and a person switches it", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", { ...SHOP, "pilecheck.config.json": '{ "levels": { "dead-path": "shadow" } }' });
  machine.home({ "past.jsonl": pastOf(shop.path) });
  expect(machine.run("import", "past.jsonl").stdout).toBe("Took 60 of 60 events.\n");
  await dashboard.open(await machine.serve([shop]), "Settings");
  await page.getByRole("link", { name: "Checks" }).click();
  await expect(page.getByLabel("Level of dead-path")).toHaveValue("shadow");
  await page.getByRole("button", { name: "Promote to on" }).click();
  await expect(page.getByRole("button", { name: "Promote to on" })).toHaveCount(0);
  await dashboard.goTo("Findings");
  await expect(dashboard.rows.filter({ hasText: "src/boot.ts" })).toBeVisible();
});

test("the overview shows the verified share, and the file view each claim's grade", async ({
  machine,
  dashboard,
  page,
}) => {
  const lines = ["- Start in `src/main.ts`.", "- The old entry point is gone.", "- The router is `src/boot.ts`."];
  const more = ["- ship-cli is at 3.1.", "- mail-cli is at 2.0, I think."];
  const shop = machine.project("shop", { "src/main.ts": "", "CLAUDE.md": [...lines, ...more].join("\n") });
  await dashboard.open(await machine.serve([shop]));
  await expect(dashboard.card("Grades")).toContainText("25% of the claims are verified");
  await dashboard.card("Grades").getByRole("link").click();
  await expect(page.locator(".file-claim .grade")).toHaveText(["verified", "doubtful", "stated", "doubtful"]);
});

test("an entry of the ledger reaches a running dashboard, and moves to another data folder", async ({
  machine,
  dashboard,
  page,
}) => {
  const shop = machine.project("shop", { "CLAUDE.md": "- ship-cli is at 3.1.\n" });
  await dashboard.open(await machine.serve([shop]), "Findings");
  const added = machine.run("ledger", "add", "ship-cli is at 4.0.", "--evidence", "Its own output", "--dir", shop.path);
  expect(added.stdout).toContain("as confirmed");
  await dashboard.select("contradicts");
  await expect(dashboard.receipts.last()).toContainText("Its own output");
  await dashboard.goTo("Settings");
  await page.getByRole("link", { name: "Ledger" }).click();
  await expect(page.getByRole("list", { name: "Ledger" })).toContainText("confirmed ship-cli is at 4.0.");

  expect(machine.run("export", "--out", "events.jsonl").stdout).toBe("Wrote 2 events to events.jsonl\n");
  const elsewhere = { PILECHECK_HOME: "other-data" };
  expect(machine.runWith(elsewhere, "import", "events.jsonl")).toMatchObject({
    status: 0,
    stdout: "Took 2 of 2 events.\n",
  });
  expect(machine.runWith(elsewhere, "ledger", shop.path).stdout).toContain("confirmed: ship-cli is at 4.0.");
  expect(machine.run("import", "missing.jsonl").status).toBe(2);
});
