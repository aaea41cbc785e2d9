import { expect, test } from "vitest";
import { changesBetween } from "../../src/edits/hunks.ts";
import { outcomeBreach, patchBreaches } from "../../src/edits/safety-rules.ts";

const PILE = ["CLAUDE.md", "AGENTS.md", "rules.json", "memory/credentials.md", "memory/tunnel.md"];

function broken(before, after, { paths = ["CLAUDE.md"], probed = [], check = "dead-path" } = {}) {
  const patches = paths.map((path) => ({ path, before, changes: changesBetween(before, after, 0) }));
  const circumstances = { pile: PILE.map((path) => ({ path })), check, isProbed: (one) => probed.includes(one) };
  return patchBreaches({ summary: "Edit", patches }, circumstances).map(({ rule }) => rule);
}

test.each([
  ["size", "a\n".repeat(6), "b\n".repeat(6), {}],
  ["one-file", "a", "b", { paths: ["CLAUDE.md", "AGENTS.md"] }],
  ["file-type", "a", "b", { paths: ["rules.json"] }],
  ["file-type", "a", "b", { paths: ["README.md"] }],
  ["secrets", "a", "b", { paths: ["memory/credentials.md"] }],
  ["secrets", "a", "b", { paths: ["memory/tunnel.md"] }],
  ["secrets", "See infra/a.tfstate", "See ops/a.tfstate", {}],
  ["secrets", "a password=hunter2222", "b password=hunter2222", {}],
  ["address", "See https://a.example/x", "See https://a.example/y", {}],
  ["address", "The API is on port 3000.", "The API is on port 4000.", {}],
  ["address", "| API | 3000 |", "| API | 4000 |", { check: "wrong-port" }],
  ["address", "Use 10.0.0.1", "Use 10.0.0.2", {}],
  ["address", "Use db1.corp.internal", "Use db2.corp.internal", { probed: ["db1.corp.internal"] }],
  ["address", "Use localhost:3000", "Use it", {}],
  ["destructive", "Remove src/a.ts first", "Remove src/b.ts first", {}],
  ["destructive", "Never delete src/a.ts", "Never delete src/b.ts", {}],
  ["destructive", "`rm -r out/a`", "`rm -r out/b`", {}],
  ["destructive", "DROP TABLE a", "DROP TABLE b", {}],
])("the %s rule alone blocks %j", (rule, before, after, more) => {
  expect(broken(before, after, more)).toEqual([rule]);
});

test.each([
  ["a\n".repeat(5), "b\n".repeat(5), {}],
  ["Use http://localhost:3000/", "Use http://localhost:4000/", { probed: ["http://localhost:4000/"] }],
  ["src/a.ts serves localhost:3000", "src/b.ts serves localhost:3000", {}],
  ["Confirm the form in src/a.test.ts", "Confirm the form in src/b.test.ts", {}],
  ["Delete nothing.\nUse Node 18.\n", "Delete nothing.\nUse Node 20.\n", {}],
])("nothing blocks %j", (before, after, more) => {
  expect(broken(before, after, more)).toEqual([]);
});

test("the outcome rule wants the finding gone and nothing new", () => {
  const audit = (names, more = {}) => ({
    findings: names.map((name) => ({ fingerprint: name, message: name })),
    ...{ unverified: [], checksFailed: [], ...more },
  });
  const why = (after) => outcomeBreach(["a"], audit(["a", "b"]), after)?.why;
  expect(why(audit(["b"]))).toBeUndefined();
  expect(why(audit(["a"]))).toBe("the finding would remain");
  expect(why(audit([], { unverified: ["a"] }))).toBe("the finding would remain");
  expect(why(audit(["c"]))).toBe("it would bring a new finding: c");
  expect(why(audit([], { checksFailed: ["dead-path"] }))).toBe("dead-path failed on the result");
});
