import { expect, test } from "vitest";
import { conflictsOf, disputedBetween, disputedIn } from "../support/conflicts.ts";

const fenced = (language, ...lines) => [`\`\`\`${language}`, ...lines, "```"].join("\n");
const rule = (text) => `---\ndescription: When asked\nalwaysApply: false\n---\n${text}`;

test.each([
  [(line) => fenced("mermaid", "%% Flow", line), 0],
  [(line) => fenced("", "graph TD", line), 0],
  [(line) => `graph TD\n${line}`, 0],
  [(line) => `${fenced("mermaid", "graph TD", "A --> B")}\n\n${fenced("", "Flow", line)}`, 1],
  [(line) => fenced("", "Flow", line), 1],
])("a diagram's source is no statement: %#", async (around, count) => {
  const line = (name) => around(`Moor --> ${name}["Check the boat against the list of berths"]`);
  expect(await disputedBetween(line("BerthCheck"), line("QuayCheck"))).toHaveLength(count);
});

test.each([
  ["- `Then /^(TIDE|WIND) should be rising$/` - Up.\n- `Then /^(TIDE|WIND) should not be rising$/` - Down.", 0],
  ["- Tide tables should be cached.\n\nOn the whole:\n\nTide tables should not be cached.", 1],
  ["- **Harbour pilot booked** — the boat waits.\n- **No harbour pilot booked** — the boat sails.", 0],
  ["- Always push to main.\n- Never push to main.", 1],
  [fenced("sh", "tides --surge-threshold 2", "tides --surge-threshold 5"), 0],
  ["The surge threshold is 2.\n\nThe surge threshold is 5.", 1],
  ["## Local development\n- PHP 8.1+\n## Server requirements\n- PHP 8.3+", 0],
  ["## Local development\n- PHP 8.1+\n## Requirements\n- PHP 8.3+", 1],
])("%j has %i conflicts", async (text, count) => {
  expect(await disputedIn({ "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["- Marshmallow with Python 3.12 compatibility", 0],
  ["- Marshmallow with Python 3.12", 1],
])("beside Python 3.9, %j gives %i", async (line, count) => {
  expect(await disputedBetween("## Stack\n- Python 3.9", `## Stack\n${line}`)).toHaveLength(count);
});

test.each([
  ["workflow", 0],
  ["roadmap", 1],
])("the phases in two files, each a %s, give %i", async (name, count) => {
  const files = {
    [`.cursor/rules/${name}-1.mdc`]: rule("# Harbour\n## Phase 1: Dredging\n## Phase 2: Mooring"),
    [`.cursor/rules/${name}-2.mdc`]: rule("# Harbour\n## Phase 1: Survey\n## Phase 2: Dredging\n## Phase 3: Mooring"),
  };
  expect(await disputedIn(files)).toHaveLength(count);
});

test.each([
  [".cursor/rules/buoys.mdc", 0],
  [".windsurf/rules/berths.md", 1],
])("a short line of berths.mdc that differs in %s gives %i", async (path, count) => {
  const steps = (name) => rule(`## Steps\n- Read the chart\n- Load \`${name}\`\n- Tell the pilot`);
  const files = { ".cursor/rules/berths.mdc": steps("deep_water"), [path]: steps("low_water") };
  expect(await disputedIn(files)).toHaveLength(count);
});

test.each([
  ["Known limitations", 0],
  ["Clean-up", 1],
])("a component that is removed under %j gives %i", async (heading, count) => {
  const files = { "CLAUDE.md": "Draw with `TideChart`.", "MEMORY.md": `## ${heading}\n- TideChart component removed` };
  expect(await disputedIn(files)).toHaveLength(count);
});

test.each([
  ["Charts can be redrawn using `npm run charts`.", "yellow"],
  ["Install with `npm install`.", "red"],
])("against a declared package manager, %j is %s", async (text, severity) => {
  expect(await conflictsOf({ "AGENTS.md": text, "CLAUDE.md": "Package manager: pnpm" })).toMatchObject([{ severity }]);
});
