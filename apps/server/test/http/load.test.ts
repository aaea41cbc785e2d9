import { claudeSlugs } from "@pilecheck/core/pile/memory-folders";
import { expect, test } from "vitest";
import { addProject } from "../../src/services/projects.ts";
import { createApp } from "../support/app.ts";

async function serve(name, files) {
  const app = await createApp();
  const add = async (folder, content = {}) => (await addProject(app.context, app.folder(folder, content))).project;
  const project = await add(name, files);
  const notesOf = (path) => `home/.claude/projects/${claudeSlugs(path)[0]}/memory`;
  const get = async (tail) => (await app.send(`GET /api/${tail.replace(":id", project.id)}`)).json();
  return { ...app, add, get, notesOf, project };
}

test("it gives what each agent loads from a folder", async () => {
  const { get } = await serve("shop", { "CLAUDE.md": "Be brief.", "lib/AGENTS.md": "Keep it pure." });
  const { agents, folders } = await get("projects/:id/load?folder=lib");
  expect(folders).toEqual(["", "lib"]);
  expect(agents.map(({ agent, items }) => [agent, ...items.map(({ status, path }) => `${status} ${path}`)])).toEqual([
    ["claude", "start CLAUDE.md", "never lib/AGENTS.md"],
    ["codex", "start lib/AGENTS.md", "never CLAUDE.md"],
  ]);
});

test.each([
  ["projects/:id/load?folder=..", "has no folder"],
  ["projects/none/load", "no project"],
  ["ui/projects/:id/load/text?agent=claude&file=notes.txt", "not a file of the pile"],
  ["ui/projects/:id/load/text?agent=codex&file=CLAUDE.md", "No agent"],
])("%s is refused", async (tail, why) => {
  const { get } = await serve("shop", { "CLAUDE.md": "Be brief.", "notes.txt": "Private." });
  expect((await get(tail)).error.message).toContain(why);
});

test("a file's text comes with its secrets masked", async () => {
  const { get } = await serve("shop", { "CLAUDE.md": `<!-- note -->\nUse ghp_${"a1B2".repeat(9)}.` });
  expect(await get("ui/projects/:id/load/text?agent=claude&file=CLAUDE.md")).toEqual([
    { fate: "stripped", line: 1, text: "<!-- note -->\n" },
    { fate: "loaded", line: 2, text: expect.stringMatching(/^Use \[REDACTED:.*\]\.$/) },
  ]);
});

test("two paths that give one folder name share their notes", async () => {
  const { add, get } = await serve("kelp-farm", {});
  await add("kelp-shop");
  expect((await get("ui/projects/:id/memory-folders")).shared).toBeNull();
  const other = await add("kelp/farm");
  expect((await get("ui/projects/:id/memory-folders")).shared.projects).toEqual([other.path]);
});

test("the notes that a renamed project left behind can be attached, and detached again", async () => {
  const { add, folder, get, notesOf, project, root, send } = await serve("new-mill", { "CLAUDE.md": "Be brief." });
  folder(notesOf(`${root}/old-mill`), { "MEMORY.md": "The wheel is oak." });
  folder(notesOf((await add("bakery")).path), { "MEMORY.md": "The oven is hot." });
  const name = claudeSlugs(`${root}/old-mill`)[0];
  const set = (body) => send(`POST /api/ui/projects/${project.id}/memory-folders`, body);
  const pile = async () => (await get("projects/:id/load")).agents[0].items.map(({ path }) => path);

  expect((await get("ui/projects/:id/memory-folders")).unmatched).toMatchObject([
    { name, notes: ["MEMORY.md"], attached: false },
  ]);
  expect((await set({ name, attached: true })).json().unmatched).toMatchObject([{ attached: true }]);
  expect(await pile()).toEqual(["CLAUDE.md", `~/.claude/projects/${name}/memory/MEMORY.md`]);
  await set({ name, attached: false });
  expect(await pile()).toEqual(["CLAUDE.md"]);
  expect((await set({ name: "../elsewhere", attached: true })).statusCode).toBe(400);
});
