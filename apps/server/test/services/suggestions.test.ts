import { expect, test } from "vitest";
import { addProject } from "../../src/services/projects.ts";
import { suggestProjects } from "../../src/services/suggestions.ts";
import { createRepository } from "../support/repository.ts";
import { createWorld } from "../support/world.ts";

test("the repositories that agents worked in are suggested once each, unless they are gone or added", async () => {
  const world = createWorld();
  const [shop = "", blog = "", wiki = ""] = ["shop", "blog", "wiki"].map((name) => createRepository(world, name).path);
  world.folder("home", {
    ".claude.json": JSON.stringify({ projects: { [wiki]: {}, [`${shop}-gone`]: {}, [world.folder("plain")]: {} } }),
    ".claude/projects/shop/1.jsonl": `{"type":"summary"}\n${JSON.stringify({ cwd: world.folder("shop/src") })}\n`,
    ".codex/config.toml": `[projects."${shop}"]\ntrust_level = "trusted"\n[projects."${blog}"]\n`,
    ".gemini/projects.json": "{ broken",
  });
  await addProject(world.context, wiki);
  expect(await suggestProjects(world.context)).toEqual([
    { path: blog, name: "blog", agents: ["Codex"] },
    { path: shop, name: "shop", agents: ["Claude Code", "Codex"] },
  ]);
});

test.each([
  ["a literal key", (path) => `[projects.'${path}']\ntrust_level = "trusted"\n`],
  ["an inline table", (path) => `[projects]\n"${path}" = { trust_level = "trusted" }\n`],
])("Codex's project is read from %s", async (_, configOf) => {
  const world = createWorld();
  const { path } = createRepository(world, "shop");
  world.folder("home", { ".codex/config.toml": configOf(path) });
  expect(await suggestProjects(world.context)).toEqual([{ path, name: "shop", agents: ["Codex"] }]);
});

test("a broken configuration of Codex suggests nothing", async () => {
  const world = createWorld();
  world.folder("home", { ".codex/config.toml": "[projects" });
  expect(await suggestProjects(world.context)).toEqual([]);
});
