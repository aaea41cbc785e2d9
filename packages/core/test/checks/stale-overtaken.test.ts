import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;" };
const GONE = { ".claude": null };

describe("a command, a skill or a subagent", () => {
  const KEPT = {
    ".claude/commands/plan-trip.md": "Plan it.",
    ".claude/commands/tide/check.md": "Check it.",
    ".claude/skills/moor/SKILL.md": "Moor it.",
    ".claude/agents/chart-reader.md": "Read it.",
  };
  const NAMED = [
    ["Run `/plan-trip north` first.", "/plan-trip"],
    ["Run `/tide:check` first.", "/tide:check"],
    ["The `/moor` skill knows the berths.", "/moor"],
    ["Hand charts to `chart-reader`.", "chart-reader"],
  ];

  test.each(NAMED)("is reported once its file has gone: %s", async (text, words) => {
    const first = { ...CODE, ...KEPT, "CLAUDE.md": text };
    expect(await inbox("dead-path", first, GONE)).toEqual([`yellow: ${words}`]);
    expect(await inbox("dead-path", first)).toEqual([]);
  });

  test.each(NAMED)("may be the user's own, or a plugin's, on a newer line: %s", async (text) => {
    expect(await inbox("dead-path", { ...CODE, ...KEPT }, GONE, { "CLAUDE.md": text })).toEqual([]);
  });

  test("lives on as a skill", async () => {
    const later = { ...GONE, ".agents/skills/plan-trip/SKILL.md": "Plan it." };
    expect(await inbox("dead-path", { ...CODE, ...KEPT, "CLAUDE.md": NAMED[0][0] }, later)).toEqual([]);
  });
});

test("a path that has moved down is reported on an older line, though its file has the new folder's name", async () => {
  const pile = { "CLAUDE.md": "The server starts in `cmd/tides/main.go`." };
  const [before, moved] = [{ "cmd/tides/main.go": "package main" }, { "server/cmd/tides/main.go": "package main" }];
  const move = { ...moved, cmd: null };
  expect(await inbox("dead-path", { ...before, ...pile }, move)).toEqual(["yellow: cmd/tides/main.go"]);
  expect(await inbox("dead-path", before, move, pile)).toEqual([]);
});

test("a file that AGENTS.md mentions with an @ is a hint", async () => {
  const first = { ...CODE, "src/sonar.ts": "", "AGENTS.md": "* @src/sonar.ts\n* @src/radar.ts" };
  expect(await inbox("dead-path", first, { "src/sonar.ts": null })).toEqual(["yellow: src/sonar.ts"]);
});

describe("a name in a sentence", () => {
  const pile = (name) => ({ "CLAUDE.md": `The server always looks at \`${name}\` before it answers.` });

  test.each([
    ["tide_session", "src/auth.ts", 'cookies.get("tide_session");'],
    ["deep_soundings", "config/survey.yaml", "deep_soundings: false"],
  ])("that was a string or a key counts on an older line: %s", async (name, path, text) => {
    const [old, gone] = [{ ...CODE, [path]: text }, { [path]: "" }];
    expect(await inbox("dead-symbol", { ...old, ...pile(name) }, gone)).toEqual([`yellow: ${name}`]);
    expect(await inbox("dead-symbol", old, gone, pile(name))).toEqual([]);
  });

  test("is not the project's for having been a key of a workflow", async () => {
    const path = ".github/workflows/ci.yml";
    const first = { ...CODE, ...pile("fetch_depth"), [path]: "fetch_depth: 0" };
    expect(await inbox("dead-symbol", first, { [path]: "" })).toEqual([]);
  });

  test.each([
    ["moor_boat", "moor.sh", "moor_boat() {\n  true\n}"],
    ["moor_boat", "lib/Harbour.pm", "sub moor_boat {\n}"],
    ["berthPlan", "Harbour.swift", "    private static let berthPlan: Plan = load()"],
  ])("was declared as %s in %s", async (name, path, text) => {
    const first = { ...CODE, [path]: text, "CLAUDE.md": `- \`${name}\`: for the night` };
    expect(await inbox("dead-symbol", first, { [path]: "" })).toEqual([`red: ${name}`]);
  });

  const DECLARED = { ...CODE, ...pile("soundDepth()"), "tools/sonar.ts": "export function soundDepth() {}" };

  test("is not gone with a file that only left git", async () => {
    const removed = { "tools/sonar.ts": null };
    expect(await inbox("dead-symbol", DECLARED, removed)).toEqual(["red: soundDepth"]);
    expect(await inbox("dead-symbol", DECLARED, { ...removed, ".gitignore": "tools/" })).toEqual([]);
  });

  test("is not kept alive by an agent's index of the code", async () => {
    const index = '{ "interfaces": ["soundDepth"] }';
    const later = (path) => ({ "tools/sonar.ts": "", [path]: index });
    expect(await inbox("dead-symbol", DECLARED, later(".claude/index.json"))).toEqual(["red: soundDepth"]);
    expect(await inbox("dead-symbol", DECLARED, later("config/index.json"))).toEqual([]);
  });
});

describe("a name without backticks on a line that was reworded after it went", () => {
  const first = { ...CODE, "src/hooks.ts": "export function useTides() {}", "CLAUDE.md": "- hooks: useTides" };
  const after = (text) => inbox("dead-symbol", first, { "src/hooks.ts": "" }, { "CLAUDE.md": text });

  test("is reported where a list has only grown", async () => {
    expect(await after("- hooks: useTides, radar")).toEqual(["yellow: useTides"]);
  });

  test.each(["- hooks: useTides, due for removal", "Older apps call useTides."])(
    "is left alone in %s",
    async (text) => {
      expect(await after(text)).toEqual([]);
    },
  );
});

describe("a version that stands apart from its package", () => {
  const needs = (version) => ({ "requirements.txt": `tidecharts==${version}\n` });
  const LINES = [
    "- **tidecharts**: draws the curves (v2.3)",
    "| `tidecharts` | draws the curves | 2.3 |",
    "- [tidecharts](https://example.org/tidecharts) v2.3",
    "```\ntidecharts[svg]==2.3\n```",
  ];

  test.each(LINES)("is reported if the package had it then: %s", async (text) => {
    expect(await inbox("wrong-version", { ...needs("2.3.0"), "CLAUDE.md": text }, needs("2.5.0"))).toEqual([
      "yellow: 2.3",
    ]);
  });

  test.each(LINES)("is some other number if the package never had it: %s", async (text) => {
    expect(await inbox("wrong-version", { ...needs("2.4.0"), "CLAUDE.md": text }, needs("2.5.0"))).toEqual([]);
  });

  test.each([
    "- **tidecharts**: draws the curves (v2.3+)",
    "- **tidecharts**: has drawn curves since v2.3",
    "- **knots**: draws the curves (v2.3)",
    "## Upgrading\n\n- **tidecharts**: draws the curves (v2.3)",
  ])("is no claim about today's package in %s", async (text) => {
    expect(await inbox("wrong-version", { ...needs("2.3.0"), "CLAUDE.md": text }, needs("2.5.0"))).toEqual([]);
  });

  test("follows a Go module to its next major path", async () => {
    const uses = (path, version) => ({ "go.mod": `module quay\n\nrequire example.org/acme/${path} ${version}\n` });
    const first = { ...uses("berths/v4", "v4.6.0"), "CLAUDE.md": "- berths, for the moorings (`v4.6.0`)" };
    expect(await inbox("wrong-version", first, uses("berths/v5", "v5.0.0"))).toEqual(["yellow: 4.6.0"]);
  });
});

test("what is not yet deployed is there all the same", async () => {
  const manifest = { "package.json": '{ "dependencies": { "expo": "~54.0.0" } }' };
  const reported = (state) => inbox("wrong-version", { ...manifest, "CLAUDE.md": `- Expo SDK 52, not yet ${state}` });
  expect(await reported("deployed")).toEqual(["yellow: 52"]);
  expect(await reported("installed")).toEqual([]);
});

describe("a command that the pile gives a title, or a step of a routine", () => {
  const KEPT = { ...CODE, ".claude/commands/trip/plan.md": "Plan it." };

  test.each(["## /trip:plan [port]", "## Phase 1: Planning\n\n- `/trip:plan` drafts it"])(
    "is reported once its file has gone: %s",
    async (text) => {
      const first = { ...KEPT, "CLAUDE.md": `# Quay\n\n${text}` };
      expect(await inbox("dead-path", first, GONE)).toEqual(["yellow: /trip:plan"]);
      expect(await inbox("dead-path", first)).toEqual([]);
    },
  );
});

describe("a path with neither a slash nor an extension", () => {
  const CASES = [
    ["- `.cursorrules` has the style", ".cursorrules", ".cursorrules"],
    ["The pods are in the `Podfile`.", "Podfile", "Podfile"],
    ["```sh\ncd quay-web\n```", "quay-web/main.ts", "quay-web"],
    ["Build with `./gradlew build`.", "gradlew", "./gradlew"],
  ];

  test.each(CASES)("counts on an older line: %s", async (text, path, words) => {
    const first = { ...CODE, [path]: "", "CLAUDE.md": text };
    expect(await inbox("dead-path", first, { [words]: null })).toEqual([`yellow: ${words}`]);
  });

  test.each(CASES)("does not on a newer one: %s", async (text, path, words) => {
    expect(await inbox("dead-path", { ...CODE, [path]: "" }, { [words]: null }, { "CLAUDE.md": text })).toEqual([]);
  });

  test("is the project's own folder after a clone", async () => {
    const first = { ...CODE, "quay/main.ts": "", "CLAUDE.md": "```sh\ngit clone ../quay\ncd quay\n```" };
    expect(await inbox("dead-path", first, { quay: null })).toEqual([]);
  });
});
