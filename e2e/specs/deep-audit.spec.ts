import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../fixtures/test.ts";
import { expectUsable } from "../fixtures/usable.ts";

const PILE = {
  "CLAUDE.md": "Check with me before anything reaches customers.\n\nNever push to main.\n",
  "MEMORY.md": "Tag releases without checking.\n\nAlways push to main.\n",
};

/** It answers once the file "go" exists, so that the test can see it at work. */
const MODEL = `
import { existsSync, readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
const isOwn = readFileSync(0, "utf8").includes("as a model reads it");
while (!existsSync(new URL("go", import.meta.url))) await setTimeout(20);
const place = (file, quote) => [{ file, line: 1, quote }];
console.log(JSON.stringify({
  claims: [],
  findings: [{
    subject: "Tagging a release", reason: "One asks for a check first, and the other for none.", relation: "opposed",
    one: place("CLAUDE.md", "Check with me"), other: place("MEMORY.md", "without checking"),
  }],
  rulings: [isOwn
    ? { case: 1, confident: true, verdict: "real", reason: "An agent cannot obey both.", quote: "Check with me" }
    : { case: 1, confident: true, verdict: "false-positive", reason: "The note is a joke.", quote: "push to main" }],
}));`;

test("a deep audit asks once, and shows its progress, verdicts and spend", async ({ machine, dashboard, page }) => {
  const tools = machine.project("tools", { "model.mjs": MODEL });
  await dashboard.open(await machine.serve([machine.project("shop", PILE)]));
  const button = page.getByRole("button", { name: "Deep audit" });
  const dialog = page.getByRole("dialog", { name: "Deep audit" });

  await button.click();
  await expect(dialog).toContainText('"models": { "use": ["claude"] }');
  const configFile = await dialog.locator("code").first().innerText();
  await dialog.getByRole("button", { name: "Close" }).click();

  const command = `"${process.execPath}" "${join(tools.path, "model.mjs")}"`;
  writeFileSync(
    configFile,
    JSON.stringify({ models: { providers: { mine: { type: "command", command } }, use: ["mine"] } }),
  );
  await button.click();
  await expect(dialog).toContainText("It needs about 5 calls to mine");
  await expectUsable(page);
  await dialog.getByRole("button", { name: "Start" }).click();
  await expect(page.getByText("0 of 2 notes read")).toBeVisible();
  mkdirSync(join(tools.path, "go"));

  const card = dashboard.card("Last deep audit");
  await expect(card).toContainText("mine: 4 calls", { timeout: 30_000 });
  await card.getByText("1 finding dismissed by the judge").click();
  await expect(card.getByText("The note is a joke.")).toBeVisible();

  await page
    .getByRole("link", { name: /Tagging a release/ })
    .first()
    .click();
  await expect(page.getByText("Found by mine · Judged by mine")).toBeVisible();
  await expect(page.getByText("An agent cannot obey both.")).toBeVisible();
});
