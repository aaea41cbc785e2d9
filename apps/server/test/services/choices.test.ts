import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { parse } from "jsonc-parser";
import { expect, test } from "vitest";
import { addChoice, listChoices, removeChoice } from "../../src/services/choices.ts";
import { getProject } from "../../src/services/projects.ts";
import { auditHere } from "../support/server.ts";
import { createWorld } from "../support/world.ts";

async function setUp(config: string) {
  const world = createWorld();
  const shop = await world.project();
  const file = join(world.folder("data", { "config.json": config }), "config.json");
  return { world, context: world.context, shop, read: () => readFileSync(file, "utf8") };
}

test("choices are saved by project, and the rest of the file stays as it is", async () => {
  const kept = '\t// Mine.\n\t"startupWindowBytes": 9000';
  const { context, shop, read } = await setUp(`{\n${kept}\n}\n`);
  addChoice(context, shop.id, { setting: "glossary", values: ["mail-worker", "MailWorker"] });
  addChoice(context, shop.id, { setting: "glossary", values: ["MailWorker", "mail-worker"] });
  const distinct = addChoice(context, shop.id, { setting: "distinct", values: ["ab", "a-b"] });
  addChoice(context, shop.id, distinct);
  expect(read()).toContain(kept);
  expect(parse(read()).projects).toEqual({
    [shop.path]: { glossary: { MailWorker: ["mail-worker"] }, distinct: [["ab", "a-b"]] },
  });

  for (const choice of listChoices(context, shop.id)) removeChoice(context, shop.id, choice);
  expect(listChoices(context, shop.id)).toEqual([]);
});

test("a broken file is named and left alone", async () => {
  const { context, shop, read } = await setUp("{ broken");
  expect(() => addChoice(context, shop.id, { setting: "aliases", values: ["a", "b"] })).toThrow("is not valid JSON");
  expect(read()).toBe("{ broken");
});

test("an added file or folder joins the pile, whatever its name", async () => {
  const { world, context, shop } = await setUp("");
  context.audit = auditHere;
  world.folder("shop", { "notes [old] (1).md": "Text.\n", "docs/a/b.md": "Text.\n", "docs/logo.svg": "<svg/>" });
  for (const path of ["notes [old] (1).md", join(shop.path, "docs")])
    addChoice(context, shop.id, { setting: "include", values: [path] });
  await context.queue.idle();
  const files = getProject(context, shop.id).lastRun?.files.map(({ path }) => path);
  expect(files).toEqual(["AGENTS.md", "CLAUDE.md", "docs/a/b.md", "notes [old] (1).md"]);
});

test.each([
  ["../home/private.md", "not inside the project"],
  ["../home/absent.md", "not inside the project"],
  ["~/private.md", "not inside the project"],
  ["link.md", "not inside the project"],
  [".git/notes.md", "not inside the project"],
  [".", "not inside the project"],
  ["absent.md", "There is no absent.md"],
  ["main.ts", "not Markdown"],
])("%s cannot be added: %s", async (path, message) => {
  const { world, context, shop, read } = await setUp("{}");
  world.folder("shop", { "main.ts": "", ".git/notes.md": "" });
  symlinkSync(join(world.folder("home", { "private.md": "" }), "private.md"), join(shop.path, "link.md"));
  expect(() => addChoice(context, shop.id, { setting: "include", values: [path] })).toThrow(message);
  expect(read()).toBe("{}");
});
