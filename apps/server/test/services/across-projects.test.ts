import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { auditFolder, toSnapshot } from "@pilecheck/core";
import { eq } from "drizzle-orm";
import { expect, test } from "vitest";
import { projects } from "../../src/db/tables/projects.ts";
import { listFindings } from "../../src/services/findings.ts";
import { previewFixes } from "../../src/services/fixes.ts";
import { removeProject } from "../../src/services/projects.ts";
import { createWorld, PAGE } from "../support/world.ts";

const LIVE = "The atlas server is live.";
const ABSENT = "The atlas server was never set up.";

async function twoProjects() {
  const world = createWorld();
  const [shop, blog] = [await world.project("shop"), await world.project("blog")];
  async function say(project, text) {
    writeFileSync(join(project.path, "CLAUDE.md"), text);
    const { sharedClaims } = toSnapshot(await auditFolder({ dir: project.path, env: world.env, home: false }));
    await project.audit([], { sharedClaims });
  }
  await say(shop, LIVE);
  return { world, shop, blog, say };
}

test("a dispute between projects exists once, shows under both at once, and has one decision", async () => {
  const { world, shop, blog, say } = await twoProjects();
  await say(blog, ABSENT);
  expect(shop.list()).toMatchObject([
    {
      kind: "contradiction",
      message: "blog says that atlas is not there, but shop says that atlas is live",
      receipts: [
        { file: `${blog.path}/CLAUDE.md`, quote: ABSENT },
        { file: `${shop.path}/CLAUDE.md`, quote: LIVE },
      ],
    },
  ]);
  expect(listFindings(world.context, PAGE).items).toEqual(blog.list());
  shop.decide(shop.list()[0].fingerprint, "reject");
  await say(blog, ABSENT);
  expect(blog.list()).toMatchObject([{ state: "rejected" }]);
});

test("mending either side fixes it for both, and it can regress", async () => {
  const { shop, blog, say } = await twoProjects();
  await say(blog, ABSENT);
  await say(shop, ABSENT);
  expect(blog.list({ state: ["fixed"] })).toHaveLength(1);
  await say(shop, LIVE);
  expect(blog.list()).toMatchObject([{ state: "open", regressed: true }]);
});

test("removing one project takes the dispute away without fixing it", async () => {
  const { world, shop, blog, say } = await twoProjects();
  await say(blog, ABSENT);
  removeProject(world.context, blog.id);
  await say(shop, LIVE);
  expect(shop.list({ state: ["open", "fixed"] })).toEqual([]);
});

test("asking for its fix says why there is none", async () => {
  const { world, shop, blog, say } = await twoProjects();
  await say(blog, ABSENT);
  await expect(previewFixes(world.context, shop.list()[0].id)).rejects.toThrow("lies between projects");
});

test("the demo joins none", async () => {
  const { world, shop, blog, say } = await twoProjects();
  world.context.db.update(projects).set({ demo: true }).where(eq(projects.id, blog.id)).run();
  await say(blog, ABSENT);
  await say(shop, LIVE);
  expect([...shop.list(), ...blog.list()]).toEqual([]);
});
