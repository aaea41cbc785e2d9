import { execFileSync } from "node:child_process";
import { readdirSync } from "node:fs";
import { expect, test } from "vitest";
import { ensureDemo } from "../../src/demo/generate.ts";
import { demoRoot } from "../../src/demo/place.ts";
import { listFindings } from "../../src/services/findings.ts";
import { getProject } from "../../src/services/projects.ts";
import { registerFolder } from "../../src/services/register.ts";
import { getTrend } from "../../src/services/trend.ts";
import { auditHere } from "../support/server.ts";
import { createWorld, PAGE } from "../support/world.ts";

test("the demo is a clean checkout with months of history by its own author", async () => {
  const { env, context } = createWorld();
  const cwd = await ensureDemo(env, context.now());
  const git = (...args: string[]): string => execFileSync("git", args, { cwd, env, encoding: "utf8" });
  const log = git("log", "--format=%an %as").trim().split("\n");
  expect([log[0], log.at(-1)]).toEqual(["pilecheck demo 2026-07-27", "pilecheck demo 2026-02-01"]);
  expect(git("status", "--porcelain")).toBe("");
});

test("without git it names the way out, and leaves nothing that a later start takes for the demo", async () => {
  const { env, context } = createWorld();
  await expect(ensureDemo({ ...env, PATH: env.HOME }, context.now())).rejects.toThrow("not on PATH. Install git");
  expect(readdirSync(demoRoot(env))).toEqual(["home"]);
});

test("the real engine finds drift in it that comes and goes, and it joins no total", async () => {
  const { env, context, folder } = createWorld();
  folder("home", { ".claude/CLAUDE.md": "Never use Vitest for unit tests.\n" });
  context.audit = auditHere;
  const { project } = await registerFolder(context, await ensureDemo(env, context.now()));
  await context.queue.idle();

  const { demo, lastRun } = getProject(context, project.id);
  expect([demo, lastRun?.status]).toEqual([true, "ok"]);
  expect(lastRun?.files.map(({ path }) => path)).not.toContain("~/.claude/CLAUDE.md");
  const { items } = listFindings(context, { ...PAGE, projectId: project.id });
  expect(items.map(({ kind }) => kind).sort()).toEqual([
    ...["contradiction", "disagreement", "instruction-conflict", "name-cluster", "restatement"],
    ...["stale", "stale", "stale"],
  ]);
  expect(listFindings(context, { ...PAGE, projectId: project.id, state: ["fixed"] }).total).toBe(4);
  const drift = getTrend(context, project.id, { ...PAGE, weeks: 26, origin: "run" }).items.map(
    ({ red, yellow }) => red + yellow,
  );
  expect(drift).toEqual([0, 0, 0, 1, 1, 1, 1, 2, 2, 3, 3, 4, 4, 1, 1, 1, 2, 2, 3, 3, 4, 4, 5, 6, 7, 6]);
  expect(listFindings(context, PAGE).total).toBe(0);
});
