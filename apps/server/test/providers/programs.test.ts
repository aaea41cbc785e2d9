import { chmodSync, existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { auditFolder } from "@pilecheck/core";
import { describe, expect, test } from "vitest";
import { setupOf } from "../../src/providers/setup.ts";
import { splitWords } from "../../src/providers/words.ts";
import { createScratch } from "../support/scratch.ts";

const NOTHING = { claims: [], findings: [], rulings: [] };

/** A project, and a fake program that is alone on the PATH. It writes down how it was started. */
function withProgram(type, script, more = {}) {
  const { root, env, folder } = createScratch();
  const name = type === "command" ? "fake" : type;
  const record = join(root, "record.json");
  const bin = folder("bin", {
    "package.json": '{"type": "commonjs"}',
    [name]: `#!${process.execPath}
const fs = require("node:fs");
const started = { args: process.argv.slice(2), env: process.env, cwd: process.cwd(), files: fs.readdirSync("."), input: fs.readFileSync(0, "utf8") };
fs.writeFileSync(${JSON.stringify(record)}, JSON.stringify(started));
const say = (...values) => values.forEach((value) => console.log(JSON.stringify(value)));
${script}`,
  });
  chmodSync(join(bin, name), 0o755);
  const dir = folder("shop", {
    "CLAUDE.md": "Never push to main.\n\nSee `npm run ship`.\n",
    "MEMORY.md": "Always push to main.\n",
    "package.json": "{}",
  });
  const provider = { type, ...(type === "command" && { command: "fake '$HOME; x' *" }), ...more };
  const settings = { providers: { it: provider }, use: ["it"], concurrency: 1 };
  const audit = async (changes = {}) =>
    (
      await auditFolder({
        dir,
        env,
        model: setupOf({ ...settings, ...changes }, { ...env, PATH: bin }, { project: dir }),
      })
    ).report;
  return { root, audit, started: () => JSON.parse(readFileSync(record, "utf8")) };
}

const ONE_CALL = { roles: { extractor: [], judge: [] } };

describe("a command", () => {
  test("runs without a shell in an empty folder, which is then removed", async () => {
    const { audit, started } = withProgram("command", `say(${JSON.stringify(NOTHING)})`);
    expect(await audit(ONE_CALL)).toMatchObject({ status: "ok", model: { calls: 1, failed: 0, cost: null } });
    expect(started()).toMatchObject({
      args: ["$HOME; x", "*"],
      files: [],
      input: expect.stringContaining("1| Never push to main."),
    });
    expect(existsSync(started().cwd)).toBe(false);
  });

  const place = (file) => ({ file, line: 1, quote: "words that are not there" });
  const invented = {
    claims: [{ ...place("CLAUDE.md"), predicate: "uses", subject: "", object: "x", scope: "", stance: "for" }],
    findings: [
      { subject: "x", reason: "x", relation: "opposed", one: [place("CLAUDE.md")], other: [place("MEMORY.md")] },
    ],
    rulings: [{ case: 1, verdict: "false-positive", confident: true, reason: "x", quote: "words that are not there" }],
  };

  test.each([
    ["fails", "console.error('no login'); process.exit(3)", {}, "status 3: no login"],
    ["hangs", "setInterval(() => {}, 1000)", { timeoutSeconds: 0.3 }, "no reply within"],
    ["prints rubbish", "console.log('{{{ not \\0 JSON')", {}, "not the JSON"],
    ["prints without end", "const go = () => process.stdout.write('x'.repeat(1e6), go); go()", {}, "without end"],
    ["invents its quotes", `say(${JSON.stringify(invented)})`, {}, "no ruling with a quote"],
    ["does not exist", "", { command: "absent" }, "absent is not installed, or not on PATH"],
  ])("that %s changes no offline finding", async (_, script, more, why) => {
    const { audit } = withProgram("command", script, more);
    const [offline, report] = [await audit({ use: [] }), await audit()];
    expect(offline.findings.length).toBeGreaterThan(1);
    expect(report.findings.map(({ judgement: _, ...finding }) => finding)).toEqual(offline.findings);
    expect(report).toMatchObject({ status: "partial", summary: offline.summary });
    expect(JSON.stringify(report.skipped)).toContain(why);
  });

  test("that runs out of time is ended with all that it started", async () => {
    const beat = "setInterval(() => require('node:fs').appendFileSync(process.env.HOME + '/beats', '.'), 10)";
    const script = `require("node:child_process").spawn(process.execPath, ["--input-type=commonjs", "-e", ${JSON.stringify(beat)}]); setInterval(() => {}, 1000)`;
    const { root, audit } = withProgram("command", script, { timeoutSeconds: 4 });
    await audit(ONE_CALL);
    const beatsAfter = (wait) => sleep(wait).then(() => readFileSync(join(root, "home/beats"), "utf8"));
    expect(await beatsAfter(100)).toBe(await beatsAfter(200));
  });

  test.each([
    [`a  "b c" 'd "e"' f\\ g ""`, ["a", "b c", 'd "e"', "f g", ""]],
    ['C:\\tools\\ask.exe --x="a \\"b\\""', ["C:\\tools\\ask.exe", '--x=a "b"']],
  ])("%s is split into words", (command, words) => expect(splitWords(command)).toEqual(words));

  test("with an open quote is refused", () => expect(() => splitWords('ask "me')).toThrow("never closed"));
});

describe("the claude preset", () => {
  test("switches off tools, memory and @path expansion, and reads the envelope", async () => {
    const result = {
      type: "result",
      subtype: "success",
      result: "",
      structured_output: NOTHING,
      total_cost_usd: 0.25,
      usage: { input_tokens: 7, cache_read_input_tokens: 3, output_tokens: 2 },
    };
    const { audit, started } = withProgram("claude", `say(${JSON.stringify(result)})`, { model: "small" });
    expect(await audit(ONE_CALL)).toMatchObject({
      status: "ok",
      model: { cost: 0.25, inputTokens: 10, outputTokens: 2 },
    });
    expect(started().args.join(" ")).toMatch(
      /^-p --safe-mode --tools {2}--strict-mcp-config --no-session-persistence .* --json-schema \{.*\} --model small$/,
    );
    expect(started().env).toMatchObject({ CLAUDE_CODE_DISABLE_ATTACHMENTS: "1", CLAUDE_CODE_DISABLE_CLAUDE_MDS: "1" });
  });

  test.each([
    [{ subtype: "success", is_error: true, result: "Not logged in" }, "Not logged in"],
    [{ subtype: "error_max_turns", errors: ["Too many turns"] }, "Too many turns"],
  ])("reports the failure in %j", async (result, why) => {
    const { skipped } = await withProgram("claude", `say(${JSON.stringify(result)})`).audit(ONE_CALL);
    expect(skipped.map((one) => one.why)).toContain(`it failed: ${why}`);
  });
});

describe("the codex preset", () => {
  const said = (text) => ({ type: "item.completed", item: { type: "agent_message", text } });
  const events = [
    said("Let me see."),
    said(JSON.stringify(NOTHING)),
    { type: "turn.completed", usage: { input_tokens: 9, output_tokens: 4 } },
  ];

  test("switches off tools and project files, and takes the last message", async () => {
    const readSchema = "JSON.parse(fs.readFileSync(process.argv[process.argv.indexOf('--output-schema') + 1]));";
    const { audit, started } = withProgram("codex", `${readSchema} say(...${JSON.stringify(events)})`);
    expect(await audit(ONE_CALL)).toMatchObject({ status: "ok", model: { inputTokens: 9, outputTokens: 4 } });
    expect(started()).toMatchObject({
      files: [],
      args: expect.arrayContaining([
        "--ephemeral",
        "--ignore-user-config",
        "read-only",
        "shell_tool",
        "features.memories=false",
        "project_doc_max_bytes=0",
      ]),
    });
  });

  test.each([
    [
      [{ type: "item.completed", item: { type: "command_execution" } }, ...events],
      "it used a tool (command_execution), so its reply was discarded",
    ],
    [[{ type: "turn.failed", error: { message: "No credit" } }], "No credit"],
  ])("discards a run that uses a tool or fails: %#", async (printed, why) => {
    const { skipped } = await withProgram("codex", `say(...${JSON.stringify(printed)})`).audit(ONE_CALL);
    expect(skipped.map((one) => one.why)).toContain(`it failed: ${why}`);
  });
});
