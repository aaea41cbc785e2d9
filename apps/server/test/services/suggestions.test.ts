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
