import { CHECKS } from "@pilecheck/core/checks/index";
import { expect, test } from "vitest";
import { describeCases, replayCases } from "../../src/eval/cases.ts";
import { saveCase } from "../../src/services/cases.ts";
import { listCheckFindings, listChecks, setLevel } from "../../src/services/checks.ts";
import { decide, decideAll } from "../../src/services/decisions.ts";
import { countGrades } from "../../src/services/grades.ts";
import { createLiveWorld } from "../support/live-world.ts";
import { PAGE } from "../support/world.ts";

test("a check in shadow is judged, offered for promotion after 14 days, and switched by a person", async () => {
  const lines = Array.from({ length: 30 }, (_, at) => `@guide${at}.md`);
  const world = await createLiveWorld({ "CLAUDE.md": lines.join("\n\n") });
  const { context, project } = world;
  const row = async () => (await listChecks(context, project.id)).find(({ id }) => id === "dead-import");
  setLevel(context, project.id, "dead-import", "shadow");
  await context.queue.idle();
  expect(world.findingOf("dead-import")).toBeUndefined();

  const { items } = listCheckFindings(context, project.id, "dead-import", PAGE);
  decideAll(
    context,
    items.map(({ id }, at) => ({ id, action: at === 0 ? "reject" : "accept" })),
  );
  expect(await row()).toMatchObject({ level: "shadow", findings: 30, decisions: 30, wrong: 1, advice: null });
  world.passDays(14);
  expect(await row()).toMatchObject({ level: "shadow", advice: "promote" });
  setLevel(context, project.id, "dead-import", "on");
  expect(await row()).toMatchObject({ level: "on", advice: null });
  expect(() => setLevel(context, project.id, "no-such", "on")).toThrow(/no check/);
});

test("a finding rejected as wrong refutes no claim, and is replayed beside the planted faults", async () => {
  const { context, project, findingOf, env } = await createLiveWorld();
  const { id } = findingOf("dead-path");
  const before = countGrades(context, project.id);
  decide(context, id, { action: "reject", reason: "Intended" });
  await expect(saveCase(context, id)).rejects.toThrow(/rejected as wrong/);
  decide(context, id, { action: "reject", reason: "Wrong" });
  expect(countGrades(context, project.id)).toEqual({ ...before, doubtful: 1, stated: before.stated + 1 });

  const { file } = await saveCase(context, id);
  expect(describeCases(await replayCases(env))).toEqual([
    `Planted faults found: ${CHECKS.length} of ${CHECKS.length}`,
    `Clean twins spared: ${CHECKS.length} of ${CHECKS.length}`,
    "Saved false alarms gone: 0 of 1",
    `  still reported: ${file}`,
  ]);
});
