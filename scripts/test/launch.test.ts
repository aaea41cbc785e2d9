import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { commandPrefix, needsOf } from "../lib/launch.mjs";
import { folderOf } from "./folder.ts";

test("an audit waits for neither SQLite nor the page, but serving does", () => {
  expect(needsOf(["audit", "."])).toEqual(["program"]);
  expect(needsOf([])).toEqual(["sqlite", "program", "page"]);
  expect(needsOf(["serve", "audit"])).toEqual(["sqlite", "program", "page"]);
});

test("the command is short in the checkout", () => {
  expect(commandPrefix("/code/pilecheck", "/code/pilecheck", "linux")).toBe("npm start --");
});

test.each(["/code/pilecheck", "/my code/it's $HOME"])("from elsewhere, a shell reads %s back as typed", (checkout) => {
  const prefix = commandPrefix("/elsewhere", checkout, "linux");
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${prefix}`], { encoding: "utf8" });
  expect(words.trimEnd().split("\n")).toEqual(["npm", "--prefix", checkout, "start", "--"]);
});

/** Starts a program that stops with npm, and resolves once it is running. */
async function started(command: string, body: string) {
  const program = `
    import { stopWithNpm } from ${JSON.stringify(new URL("../lib/launch.mjs", import.meta.url).href)};
    stopWithNpm();
    const alive = setTimeout(() => {}, 30_000);
    ${body}
    console.error("running");`;
  const env = { ...process.env, NODE: process.execPath };
  const child = spawn("sh", ["-c", command], { cwd: folderOf({ "program.mjs": program }), env });
  await once(child.stderr, "data");
  return child;
}

test("Ctrl-C ends a program that has no handler", async () => {
  const child = await started('exec "$NODE" program.mjs', "");
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([130, null]);
});

test("npm's echo of Ctrl-C does not cut a shutdown short", async () => {
  const child = await started(
    'exec "$NODE" program.mjs',
    'process.once("SIGINT", () => { process.kill(process.pid, "SIGINT"); setTimeout(clearTimeout, 50, alive); });',
  );
  child.kill("SIGINT");
  expect(await once(child, "exit")).toEqual([0, null]);
});

test("the program shuts down when the shell above it is killed", async () => {
  const child = await started(
    '"$NODE" program.mjs; true',
    'process.once("SIGTERM", () => { console.log("closed"); clearTimeout(alive); });',
  );
  const output = text(child.stdout);
  child.kill("SIGTERM");
  expect(await output).toBe("closed\n");
});
