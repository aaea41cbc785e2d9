import { SHOP } from "../fixtures/piles.ts";
import { expect, test } from "../fixtures/test.ts";

test("with no server, a tier saves a run once, and the digest prints it once", async ({ machine }) => {
  await (await machine.serve([machine.project("shop", SHOP)])).stop();
  expect(machine.run("run", "--tier", "daily")).toMatchObject({
    status: 0,
    stdout: expect.stringMatching(/^Ran.*\n.*shop/),
  });
  expect(machine.run("run", "--tier", "daily").stdout).toContain("--force");
  expect(machine.run("digest").stdout).toMatch(/^pilecheck: \d+ new red.*\(~\d+ min\).*CLAUDE\.md:\d+: /s);
  expect(machine.run("digest")).toMatchObject({ status: 0, stdout: "", stderr: "" });
  expect(machine.run("doctor").stdout).toMatch(/daily +03:00 +last .*, ok +next /);
  expect(machine.run("run", "--tier", "hourly")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("weekly"),
  });
});

test("the Health tab shows a tier that ran beside the server, and tests a provider", async ({
  machine,
  dashboard,
  page,
}) => {
  const command = `node -p 'JSON.stringify({ ready: true })'`;
  const settings = { models: { providers: { mine: { type: "command", command } } } };
  machine.project("../data", { "config.json": JSON.stringify(settings) });
  await dashboard.open(await machine.serve([machine.project("shop", SHOP)]), "Settings");
  expect(machine.run("run", "--tier", "weekly")).toMatchObject({ status: 0, stderr: "" });
  await page.getByRole("link", { name: "Health" }).click();

  const jobs = dashboard.card("Schedule").getByRole("listitem");
  await expect(jobs.filter({ hasText: "weekly" })).toHaveText(/Sat 21:00Last run just nowNext .*9:00.PMOK/);
  await expect(dashboard.card("Places")).toContainText("config.json");
  await page.getByRole("button", { name: "Test mine" }).click();
  await expect(dashboard.card("Providers").getByRole("status")).toHaveText(/It answered in/);
});
