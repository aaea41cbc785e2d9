import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../fixtures/test.ts";

const TEXT = "# Rules\n\nEdit `src/cart.ts` for prices.\n";
const PILE = { "CLAUDE.md": TEXT, "src/Cart.ts": "" };

function read({ path }: { path: string }): string {
  return readFileSync(join(path, "CLAUDE.md"), "utf8");
}

test("an accepted finding shows its diff, which is edited, applied and undone", async ({
  machine,
  dashboard,
  page,
}) => {
  const project = machine.project("shop", PILE);
  const fix = dashboard.finding.getByRole("region", { name: "Fix", exact: true });
  await dashboard.open(await machine.serve([project]), "Findings");
  await dashboard.select("src/cart.ts");
  await expect(fix).toBeHidden();
  await dashboard.decide(["Accept"], "Accepted");
  await dashboard.showTab("Accepted");
  await dashboard.select("src/cart.ts");
  await expect(fix.getByRole("insertion")).toHaveText("Edit `src/Cart.ts` for prices.");
  expect(read(project)).toBe(TEXT);

  await fix.getByRole("button", { name: "Edit the diff" }).click();
  await fix.getByRole("textbox").fill("Prices are in `src/Cart.ts`.");
  await fix.getByRole("button", { name: "Apply" }).click();
  await expect(dashboard.tab("Fixed")).toHaveText("Fixed 1");
  expect(read(project)).toBe("# Rules\n\nPrices are in `src/Cart.ts`.\n");

  await fix.getByRole("button", { name: "Undo edit" }).click();
  await expect(dashboard.tab("Fixed")).toHaveText("Fixed 0");
  expect(read(project)).toBe(TEXT);
  await dashboard.goTo("Review");
  await page.getByRole("link", { name: "Edits" }).click();
  await expect(page.getByRole("region", { name: "Change src/cart.ts to src/Cart.ts (edited)" })).toContainText(
    "Undone",
  );
});

test("Apply and Undo refuse to overwrite what was written meanwhile", async ({ machine, dashboard, page }) => {
  const project = machine.project("shop", PILE);
  await dashboard.open(await machine.serve([project]), "Findings");
  await dashboard.select("src/cart.ts");
  await dashboard.decide(["Accept"], "Accepted");
  await dashboard.showTab("Accepted");
  await dashboard.select("src/cart.ts");
  await page.getByRole("radio", { name: "Add an ignore comment" }).check();
  await page.getByRole("textbox", { name: "Reason" }).fill("a link on macOS");
  await page.getByRole("button", { name: "Preview" }).click();
  await expect(page.getByRole("insertion")).toHaveText("<!-- pilecheck-ignore dead-path: a link on macOS -->");

  project.replace("CLAUDE.md", "Rules", "My rules");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(page.getByRole("alert")).toContainText("CLAUDE.md has changed since the preview");
  await page.getByRole("button", { name: "Preview again" }).click();
  await expect(page.getByRole("insertion")).toContainText("src/Cart.ts");
  await page.getByRole("button", { name: "Apply" }).click();
  await expect(dashboard.tab("Fixed")).toHaveText("Fixed 1");

  project.replace("CLAUDE.md", "My rules", "Our rules");
  await dashboard.goTo("Review");
  await page.getByRole("link", { name: "Edits" }).click();
  await page.getByRole("button", { name: "Undo edit" }).click();
  await expect(page.getByRole("alert")).toContainText("an undo would overwrite that");
  expect(read(project)).toBe("# Our rules\n\nEdit `src/Cart.ts` for prices.\n");
});

test("a tidy review approves entry by entry and in bulk, and shows a rejected rewrite", async ({
  machine,
  dashboard,
  page,
}) => {
  const rules =
    "- Use single quotes.\n- No semicolons.\n- Indent with tabs.\n- Never force-push (PR #12).\n- Run `git fetch` first (PR #13).\n";
  const project = machine.project("shop", {
    "CLAUDE.md": rules,
    ".prettierrc": '{ "singleQuote": true, "semi": false, "useTabs": true }',
  });
  const unused = { mechanism: "", coveredIn: "", coveredBy: "" };
  const steps = ["- Never force-push.", "- Fetch first."].map((text, at) => ({
    ...{ entries: [at + 4], rung: "keep", reason: "The number says nothing.", action: "compact", text, ...unused },
  }));
  const model = machine.project("model", {
    "reply.json": JSON.stringify({ sections: [{ section: 1, verdict: "change", steps }] }),
  });
  const providers = { script: { type: "command", command: `cat ${JSON.stringify(join(model.path, "reply.json"))}` } };
  project.write({ "../../data/config.json": JSON.stringify({ models: { providers, use: ["script"] } }) });

  await dashboard.open(await machine.serve([project]), "Review");
  await page.getByRole("link", { name: "Tidy" }).click();
  await expect(page.getByRole("definition").first()).toHaveText("3 60% of the pile");
  await page.getByRole("button", { name: "Ask the model" }).click();
  await page.getByText("Answers that were rejected").click();
  await expect(page.getByText('it loses "git fetch"')).toBeVisible();
  expect(read(project)).toBe(rules);

  await dashboard.card("Cull at CLAUDE.md:2").getByRole("button", { name: "Delete" }).click();
  await page.getByRole("button", { name: "Approve all 2 deletions" }).click();
  await dashboard.card("Compact at CLAUDE.md:1").getByRole("button", { name: "Rewrite" }).click();
  await expect(page.getByText("Nothing to propose")).toBeVisible();
  expect(read(project)).toBe("- Never force-push.\n- Run `git fetch` first (PR #13).\n");
  await expect(dashboard.card("as a commit message")).toContainText("Never force-push (PR #12).");

  await page.getByRole("button", { name: "Undo edit" }).click();
  await expect(dashboard.card("Compact at CLAUDE.md:1")).toBeVisible();
  expect(read(project)).toContain("PR #12");
});
