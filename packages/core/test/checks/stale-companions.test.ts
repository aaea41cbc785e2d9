import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;" };
const SONAR = { "src/sonar.ts": "export const ping = 1;" };
/** The line that proves a commit to have left the file behind. */
const PROOF = "Probes start in `src/sonar.ts`.\n\n";

describe("a faint name", () => {
  const USER = { "src/feed.ts": 'import { TideClient } from "tides";\nstart("tide-feed", depthLimit);' };
  const LINES = [
    ["Each request goes through `TideClient` first.", "TideClient"],
    ["The queue runs as `tide-feed` on each host.", "tide-feed"],
  ];
  const pile = (text) => ({ ...CODE, ...SONAR, ...USER, "CLAUDE.md": PROOF + text });
  const TOGETHER = { "src/sonar.ts": null, "src/feed.ts": null };

  test.each(LINES)("counts when it left with a name that is proved gone: %s", async (text, name) => {
    expect(await inbox("dead-symbol", pile(text), TOGETHER)).toEqual([`yellow: ${name}`]);
  });

  test.each(LINES)("does not when it left by itself: %s", async (text) => {
    expect(await inbox("dead-symbol", pile(text), { "src/sonar.ts": null }, { "src/feed.ts": null })).toEqual([]);
  });

  test.each(LINES)("does not on a newer line: %s", async (text) => {
    expect(await inbox("dead-symbol", pile(""), TOGETHER, { "CLAUDE.md": PROOF + text })).toEqual([]);
  });

  test.each([
    "Never call `TideClient` from a view.",
    "Call `measure(depthLimit)` first.",
    "Each request goes through TideClient first.",
    "- **禁止**：`TideClient`",
    "`TideClient`は可能な限り使用しない",
  ])("does not in %s", async (text) => {
    expect(await inbox("dead-symbol", pile(text), TOGETHER)).toEqual([]);
  });
});

describe("a path under a doubt", () => {
  const OLD = { "src/feed.ts": "export const feed = 2;", "docs/TIDES.md": "# Tides", "data/ports.json": "[]" };
  const pile = (text) => ({ ...CODE, ...SONAR, ...OLD, "CLAUDE.md": PROOF + text });
  const REST = { "src/feed.ts": null, "docs/TIDES.md": null, "data/ports.json": null };
  const LINES = [
    ["The ports moved out of the database, and are now in `src/feed.ts`.", "src/feed.ts"],
    ["## Status and roadmap\n\n- `docs/TIDES.md`: how heights are read", "docs/TIDES.md"],
  ];

  test.each(LINES)("counts when it left with a name that is proved gone: %s", async (text, path) => {
    const found = await inbox("dead-path", pile(text), { ...REST, "src/sonar.ts": null });
    expect(found).toEqual(["red: src/sonar.ts", `yellow: ${path}`]);
  });

  test.each(LINES)("does not when it left by itself: %s", async (text) => {
    expect(await inbox("dead-path", pile(text), REST, { "src/sonar.ts": null })).toEqual(["red: src/sonar.ts"]);
  });

  test.each([
    "Never import `src/feed.ts`.",
    "We dropped `src/feed.ts` in May.",
    "We removed `docs/TIDES.md` and `src/feed.ts`.",
    "`src/feed.ts` and `docs/TIDES.md` were deleted.",
    "The import writes `data/ports.json`.",
    "`src/radar.ts` (migrated from `src/feed.ts`) lists them.",
  ])("does not in %s", async (text) => {
    expect(await inbox("dead-path", pile(text), { ...REST, "src/sonar.ts": null })).toEqual(["red: src/sonar.ts"]);
  });
});

describe("a declared name that the code now has only in another style", () => {
  const LINE = { "CLAUDE.md": "Ports are sorted by `PORT_ORDER`." };
  const BEFORE = { "src/ports.ts": "export const PORT_ORDER = [1];" };
  const AFTER = { "src/ports.ts": "export const portOrder = [1];" };

  test("is gone for an older line", async () => {
    expect(await inbox("dead-symbol", { ...BEFORE, ...LINE }, AFTER)).toEqual(["yellow: PORT_ORDER"]);
  });

  test("is alive for a newer one", async () => {
    expect(await inbox("dead-symbol", BEFORE, AFTER, LINE)).toEqual([]);
  });
});

test.each([
  ["left too", {}, ["yellow: TIDES_API_KEY"]],
  ["stays", { "tides-sdk": "1.0.0" }, []],
])("a key that the code stopped reading, where its library %s", async (_, dependencies, expected) => {
  const files = {
    "CLAUDE.md": "The environment needs `TIDES_API_KEY`.",
    "package.json": JSON.stringify({ dependencies }),
    "src/feed.ts": "connect(process.env.TIDES_API_KEY);",
  };
  expect(await inbox("dead-env-var", files, { "src/feed.ts": "connect();" })).toEqual(expected);
});
