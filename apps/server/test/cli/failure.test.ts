import { execFileSync } from "node:child_process";
import { InputError } from "@pilecheck/core";
import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { failureLine } from "../../src/cli/failure.ts";
import { shellWord } from "../../src/cli/hints.ts";
import { createProgram } from "../../src/cli/program.ts";

afterEach(() => vi.unstubAllEnvs());

const failureOf = (args) => createProgram("1.0.0").parseAsync(args.split(" "), { from: "user" }).catch(failureLine);

test.each([
  ["--wrong", "unknown option '--wrong'.", "serve"],
  ["audit --jsno", "unknown option '--jsno' (Did you mean --json?)", "audit"],
  ["--port 70000", "option '--port <number>' argument '70000' is invalid. Give a number from 0 to 65535.", "serve"],
  ["hook install", "missing required argument 'kind'.", "hook install"],
])("%s gets one line, with a hint that works as typed", async (args, cause, command) => {
  vi.stubEnv("PILECHECK_COMMAND", "npm start --");
  expect(await failureOf(args)).toBe(`pilecheck: ${cause} For the options, run: npm start -- ${command} --help\n`);
});

test.each(["hook", "help nothing"])("%s lists the commands, and asks for one", async (args) => {
  const write = vi.spyOn(process.stderr, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  expect(await failureOf(args)).toBe("pilecheck: Name one of the commands above.\n");
  expect(write.mock.calls.join()).toContain("Usage: pilecheck");
});

test("any other failure is one line too, with no stack and no control character", () => {
  expect(failureLine(new InputError("No folder \u001b[2J."))).toBe("pilecheck: No folder \\u001b[2J.\n");
  expect(failureLine(new TypeError("one\n  two"))).toBe("pilecheck: unexpected error: one two\n");
});

test.each(["/plain/path", "/my shop", "/it's", "/$HOME/*", ""])("a shell reads %j in a hint as it is", (path) => {
  expect(execFileSync("sh", ["-c", `printf '[%s]' ${shellWord(path)}`], { encoding: "utf8" })).toBe(`[${path}]`);
});
