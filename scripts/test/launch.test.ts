import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { text } from "node:stream/consumers";
import { expect, test } from "vitest";
import { commandPrefix, isBeingPacked, needsOf } from "../lib/launch.mjs";
import { folderOf } from "./folder.ts";

test("an audit waits for neither SQLite nor the page, but serving does", () => {
  expect(needsOf(["audit", "."])).toEqual(["program"]);
  expect(needsOf([])).toEqual(["sqlite", "program", "page"]);
  expect(needsOf(["serve", "audit"])).toEqual(["sqlite", "program", "page"]);
});

test.each([
  ["pack", "/code/pilecheck", true],
  ["install", "/home/me/.npm/_cacache/tmp/git-cloneAb12Cd", true],
  ["install", "/code/pilecheck", false],
])("npm %s in %s makes a package, which needs no SQLite of the checkout's: %s", (command, checkout, isPacked) => {
  expect(isBeingPacked(command, checkout)).toBe(isPacked);
});

test("the command is short in the checkout", () => {
  expect(commandPrefix("/code/pilecheck", "/code/pilecheck", "linux")).toBe("npm start --");
});

test.each(["/code/pilecheck", "/my code/it's $HOME"])("from elsewhere, a shell reads %s back as typed", (checkout) => {
  const prefix = commandPrefix("/elsewhere", checkout, "linux");
  const words = execFileSync("sh", ["-c", `printf '%s\\n' ${prefix}`], { encoding: "utf8" });
  expect(words.trimEnd().split("\n")).toEqual(["npm", "--prefix", checkout, "start", "--"]);
});

test("the program shuts down when the shell above it is killed", async () => {
  const program = `
    import { stopWithNpm } from ${JSON.stringify(new URL("../lib/launch.mjs", import.meta.url).href)};
    stopWithNpm();
    const alive = setTimeout(() => {}, 30_000);
    process.once("SIGTERM", () => { console.log("closed"); clearTimeout(alive); });
    console.error("running");`;
  const cwd = folderOf({ "program.mjs": program });
  const shell = spawn("sh", ["-c", '"$0" program.mjs; true', process.execPath], { cwd });
  await once(shell.stderr, "data");
  const output = text(shell.stdout);
  shell.kill("SIGTERM");
  expect(await output).toBe("closed\n");
});
