import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { hasDisplay } from "../../src/cli/serve/browser.ts";
import { type ServeFlags, serve } from "../../src/cli/serve/serve.ts";
import type { Surroundings } from "../../src/cli/serve/surroundings.ts";
import type { Finding, Project } from "../../src/http/api.ts";
import { createClient } from "../../src/serving/client.ts";
import type { Server } from "../../src/serving/server.ts";
import { createScratch, type Scratch } from "../support/scratch.ts";
import { startIn } from "../support/server.ts";

const SHOP = { "CLAUDE.md": "Deploy with `npm run ship`.\n", "package.json": '{ "scripts": { "test": "vitest" } }' };

interface Start extends Partial<Surroundings>, Partial<ServeFlags> {}

async function start(
  scratch: Scratch,
  dirs: string[],
  changes: Start = {},
): Promise<{ server: Server; output: string; names: string[] }> {
  const printed: string[] = [];
  const server = await serve(
    dirs,
    { port: 0, open: false, ...changes },
    {
      env: scratch.env,
      cwd: scratch.folder("empty"),
      color: false,
      print: (paragraph) => printed.push(paragraph),
      progress: () => undefined,
      sqliteLoads: async () => true,
      findOrStartServer: (port) => startIn(scratch, port),
      openBrowser: async () => "There is no display.",
      ...changes,
    },
  );
  const projects = await createClient(server).listAll<Project>("/projects");
  return { server, output: printed.join("\n"), names: projects.map(({ name }) => name) };
}

test("a start prints the findings, the link, that there is no display, and how to stop", async () => {
  const scratch = createScratch();
  scratch.folder("shop", SHOP);
  const { server, output, names } = await start(scratch, ["../shop"], { open: true });
  expect(names).toEqual(["shop"]);
  expect(output).toContain("Deploy with `npm run ship`.");
  expect(output).toMatch(
    new RegExp(`http://127.0.0.1:${server.port}/\\S*#token=${server.token}\nThere is no display.*\nPress Ctrl\\+C`),
  );
});

test("a second start hands over its folder, and shows no finding that was rejected", async () => {
  const scratch = createScratch();
  const first = await start(scratch, [scratch.folder("shop", SHOP)]);
  const client = createClient(first.server);
  const [finding] = await client.listAll<Finding>("/findings");
  await client.send("POST", `/findings/${finding?.id}/decisions`, { action: "reject" });
  const second = await start(scratch, [scratch.folder("shop"), scratch.folder("blog")]);
  expect([second.server.port, second.server.stop, second.names]).toEqual([
    first.server.port,
    undefined,
    ["blog", "shop"],
  ]);
  expect(second.output).toContain("already serving");
  expect(second.output).not.toContain("npm run ship");
});

test("a bare start adds the current folder if it has a pile", async () => {
  const scratch = createScratch();
  expect((await start(scratch, [], { cwd: scratch.folder("shop", SHOP) })).names).toEqual(["shop"]);
});

test.each(["checkout", "home"])("a bare start in the %s folder opens the demo", async (name) => {
  const scratch = createScratch();
  scratch.env.PILECHECK_CHECKOUT = scratch.folder("checkout");
  const { names, output } = await start(scratch, [], { cwd: scratch.folder(name, SHOP) });
  expect(names).toEqual(["demo-bookshop"]);
  expect(output).toContain("This is the demo");
});

test("a bare start audits the registered projects, and goes on past one whose folder is gone", async () => {
  const scratch = createScratch();
  const first = await start(scratch, [scratch.folder("shop", SHOP), scratch.folder("blog", SHOP)]);
  await first.server.stop?.();
  rmSync(scratch.folder("blog"), { recursive: true });
  const { output, names } = await start(scratch, []);
  expect(names).toEqual(["blog", "shop"]);
  expect(output).toMatch(/^blog .*: not audited\. .*\nshop .*: 1 red, 0 yellow, 1 in the inbox$/m);
});

test("a missing folder ends the start before anything is written", async () => {
  const scratch = createScratch();
  await expect(start(scratch, ["nowhere"])).rejects.toThrow("nowhere");
  expect(existsSync(join(scratch.root, "data"))).toBe(false);
});

test("a broken configuration ends the start, and leaves neither a project nor a server", async () => {
  const scratch = createScratch();
  const broken = scratch.folder("broken", { ...SHOP, "pilecheck.config.json": "{" });
  await expect(start(scratch, [broken])).rejects.toThrow("pilecheck.config.json");
  const { names, server } = await start(scratch, [scratch.folder("shop", SHOP)]);
  expect([names, typeof server.stop]).toEqual([["shop"], "function"]);
});

test("a mistyped command is not called a missing folder", async () => {
  const scratch = createScratch();
  await expect(start(scratch, ["audti"])).rejects.toThrow('"audti" is neither a command nor a folder');
  await expect(start(scratch, ["./audti"])).rejects.toThrow("audti does not exist");
});

test("without SQLite the scorecard is still printed, and the failure names what to install", async () => {
  const scratch = createScratch();
  const printed: string[] = [];
  const changes: Start = { sqliteLoads: async () => false, print: (paragraph) => printed.push(paragraph) };
  await expect(start(scratch, [scratch.folder("shop", SHOP)], changes)).rejects.toThrow(/needs SQLite.*Install /);
  expect(printed.join()).toContain("npm run ship");
});

test.each<[NodeJS.Platform, NodeJS.ProcessEnv, boolean]>([
  ["linux", {}, false],
  ["linux", { WAYLAND_DISPLAY: "wayland-0" }, true],
  ["darwin", {}, true],
  ["darwin", { SSH_CONNECTION: "yes" }, false],
])("%s with %j has a display: %s", (platform, env, expected) => {
  expect(hasDisplay(env, platform)).toBe(expected);
});
