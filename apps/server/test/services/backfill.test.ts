import { join } from "node:path";
import { expect, test } from "vitest";
import { decide } from "../../src/services/decisions.ts";
import { viewFinding } from "../../src/services/finding-views.ts";
import { listFindings } from "../../src/services/findings.ts";
import { addProject } from "../../src/services/projects.ts";
import { registerFolder } from "../../src/services/register.ts";
import { getSeries } from "../../src/services/trend.ts";
import { createRepository } from "../support/repository.ts";
import { auditHere } from "../support/server.ts";
import { createWorld, PAGE } from "../support/world.ts";

const scripts = (...names: string[]): Record<string, string> => ({
  "package.json": JSON.stringify({ scripts: Object.fromEntries(names.map((name) => [name, "true"])) }),
});

/** The clock stands in 2026-W31. The pile begins in W27, and loses one script in W29 and another in W31. */
function setUp() {
  const world = createWorld();
  const { context } = world;
  const audited: string[] = [];
  context.audit = (request) => {
    audited.push(request.at ?? "run");
    return auditHere(request);
  };
  const shop = createRepository(world);
  const commits = [
    shop.commit("2026-06-23T10:00:00Z", scripts("test", "deploy", "seed")),
    shop.commit("2026-07-05T23:59:59Z", { "CLAUDE.md": "- Run `npm run deploy`.\n- Run `npm run seed`.\n" }),
    shop.commit("2026-07-13T00:00:00Z", scripts("test", "seed")),
    shop.commit("2026-07-28T10:00:00Z", scripts("test")),
  ];
  async function start(path = shop.path) {
    const { project } = await registerFolder(context, path);
    await context.queue.idle();
    const weeks = () => getSeries(context, project.id, { weeks: 26 }).weeks;
    return {
      id: project.id,
      weeks,
      drift: () => weeks().map(({ week, red, yellow }) => `${week.slice(5)}:${red + yellow}`),
    };
  }
  return { world, context, shop, commits, audited, start };
}

test("each week shows its last commit, newest first and each commit once, and the time before the pile is a gap", async () => {
  const { commits, audited, start } = setUp();
  const { drift, weeks } = await start();
  expect(drift()).toEqual(["W27:0", "W28:0", "W29:1", "W30:1", "W31:2"]);
  expect(weeks().map(({ opened }) => opened)).toEqual([null, 0, 1, 0, 1]);
  expect(audited).toEqual(["run", ...commits.toReversed()]);
});

test("a later start audits only what is new, and all again when the user's settings change", async () => {
  const { world, shop, audited, start } = setUp();
  await start();
  world.passDays(14);
  const latest = shop.commit("2026-08-11T10:00:00Z", scripts("deploy", "seed"));
  audited.length = 0;
  const { drift, weeks } = await start();
  expect(audited).toEqual(["run", latest]);
  expect(drift().slice(-3)).toEqual(["W31:2", "W32:2", "W33:0"]);
  expect(weeks().at(-1)).toMatchObject({ opened: 0, fixed: 2 });

  world.folder("data", { "config.json": '{ "trendWeeks": 3, "levels": { "missing-script": "off" } }' });
  await start();
  expect(drift().slice(-4)).toEqual(["W30:1", "W31:0", "W32:0", "W33:0"]);
  expect(weeks().filter(({ checksChanged }) => checksChanged)).toMatchObject([
    { week: "2026-W31", opened: null, fixed: null },
  ]);
});

test("a finding knows since when it is wrong, and counts in no week once it is rejected", async () => {
  const { context, commits, start } = setUp();
  const { id, drift, weeks } = await start();
  const findingId = listFindings(context, { ...PAGE, projectId: id, q: "deploy" }).items[0]?.id ?? "";
  expect(viewFinding(context, findingId).wrongSince).toEqual({
    week: "2026-W29",
    commit: commits[2],
    orEarlier: false,
  });
  decide(context, findingId, { action: "reject" });
  expect(drift()).toEqual(["W27:0", "W28:0", "W29:0", "W30:0", "W31:1"]);
  expect(weeks().map(({ opened }) => opened)).toEqual([null, 0, 0, 0, 1]);
});

test("the weeks beyond a shallow clone are gaps", async () => {
  const { world, shop, start } = setUp();
  shop.git("clone", "--depth=2", `file://${shop.path}`, join(world.root, "shallow"));
  expect((await start(join(world.root, "shallow"))).drift()).toEqual(["W29:1", "W30:1", "W31:2"]);
});

test("a commit that cannot be audited is a gap, and the others go on", async () => {
  const { world, shop, start } = setUp();
  shop.commit("2026-08-04T10:00:00Z", { "pilecheck.config.json": "{ broken" });
  shop.commit("2026-08-11T10:00:00Z", { "pilecheck.config.json": "{}" });
  world.passDays(14);
  expect((await start()).drift().slice(-3)).toEqual(["W30:1", "W31:2", "W33:2"]);
});

test("a merged branch's commits are no week's commit", async () => {
  const { world, shop, start } = setUp();
  shop.git("checkout", "-b", "side");
  shop.commit("2026-08-04T10:00:00Z", scripts("deploy", "seed"));
  shop.git("checkout", "main");
  shop.git("merge", "--no-ff", "--no-commit", "side");
  shop.commit("2026-08-11T10:00:00Z");
  world.passDays(14);
  expect((await start()).drift().slice(-2)).toEqual(["W32:2", "W33:0"]);
});

test("a worktree joins its main checkout", async () => {
  const { world, context, shop } = setUp();
  shop.git("worktree", "add", join(world.root, "feature"));
  expect((await addProject(context, join(world.root, "feature"))).project.path).toBe(shop.path);
});
