import { expect, test } from "vitest";
import { listFindings } from "../../src/services/findings.ts";
import { removeProject } from "../../src/services/projects.ts";
import { findingOf } from "../support/snapshots.ts";
import { createWorld, PAGE, type TestProject, type World } from "../support/world.ts";

const shared = findingOf("u", { userLevel: true, claims: [["~/.claude/CLAUDE.md", "u"]] });

async function twoProjects(): Promise<{ world: World; shop: TestProject; blog: TestProject }> {
  const world = createWorld();
  const [shop, blog] = [await world.project("shop"), await world.project("blog")];
  await shop.audit([shared, findingOf("a")]);
  await blog.audit([shared, findingOf("a")]);
  return { world, shop, blog };
}

test("a user-level finding exists once, with one decision, and a project's own finding does not", async () => {
  const { world, shop, blog } = await twoProjects();
  shop.decide("u", "reject");
  shop.decide("a", "reject");
  expect(blog.finding("u")).toMatchObject({ id: shop.finding("u").id, state: "rejected" });
  expect(blog.finding("u").projectIds.sort()).toEqual([shop.id, blog.id].sort());
  expect(blog.finding("a").state).toBe("open");
  expect(listFindings(world.context, PAGE).total).toBe(3);
});

test("it is fixed everywhere at once", async () => {
  const { shop, blog } = await twoProjects();
  await shop.audit([]);
  expect(blog.list().map(({ fingerprint }) => fingerprint)).toEqual(["a"]);
});

test("a project that never saw it does not fix it", async () => {
  const { world, shop } = await twoProjects();
  await (await world.project("wiki")).audit([]);
  expect(shop.finding("u").state).toBe("open");
});

test("a project that stops seeing it does not fix it again after each run of another", async () => {
  const { shop, blog } = await twoProjects();
  await shop.audit([]);
  await blog.audit([shared]);
  await shop.audit([]);
  expect(blog.finding("u")).toMatchObject({ state: "open", projectIds: [blog.id] });
});

test("when a project's file joins it, it is that project's own finding and goes on for the others", async () => {
  const { shop, blog } = await twoProjects();
  blog.decide("u", "accept");
  await shop.audit([findingOf("u")]);
  expect(shop.list()).toMatchObject([{ fingerprint: "u", state: "open", receipts: [{ file: "CLAUDE.md" }] }]);
  expect(blog.finding("u").state).toBe("accepted");
});

test("removing a project leaves the shared finding, and adding it again restores its decisions", async () => {
  const { world, shop, blog } = await twoProjects();
  const { id } = shop.decide("a", "reject");
  removeProject(world.context, shop.id);
  expect(listFindings(world.context, PAGE).items).toEqual(blog.list());
  const again = await world.project("shop");
  await again.audit([findingOf("a")]);
  expect(again.list()).toMatchObject([{ id, state: "rejected" }]);
});

test("a project that was added again lists none of its old findings until a run sees them", async () => {
  const { world, shop, blog } = await twoProjects();
  removeProject(world.context, shop.id);
  const again = await world.project("shop");
  expect(again.list()).toEqual([]);
  expect(listFindings(world.context, PAGE).items).toEqual(blog.list());
});
