import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";
import { reportOf } from "../support/pile.ts";

const CODE = {
  "src/radar.ts": "export class LowWater {}\nexport class HighWater {}",
  "docs/tides.md": "",
  "package.json": '{ "engines": { "node": ">=22" }, "devDependencies": { "vitest": "^4.0.0" } }',
};
const RULE = ".cursor/rules/style.mdc";

test.each([
  ["dead-path", "- `src/sonar.ts`: probes", "`sonar.ts`"],
  ["dead-symbol", "Events are `LowWater`, `HighWater` and `SlackWater`.", "`SlackWater`"],
])("%s is only info for what another file still plans", async (check, line, name) => {
  const beside = (plan) => findingsBy(check, { ...CODE, "CLAUDE.md": line, "NOW.md": plan });
  expect(await beside(`## Next steps\n\n- Write ${name}`)).toEqual([expect.stringMatching(/^info/)]);
  expect(await beside("## Next steps\n\n- Write `lidar.ts`")).toEqual([expect.stringMatching(/^yellow/)]);
});

test.each([
  ["dead-dependency", "We test with Jest."],
  ["dead-symbol", "Events are `LowWater`, `HighWater` and `SlackWater`."],
  ["other-project", [..."abcdefghij"].map((name) => `- \`app/${name}_model.rb\``).join("\n")],
])("%s is only info in a rule file, where git is no witness", async (check, text) => {
  expect(await findingsBy(check, { ...CODE, [RULE]: text })).toEqual([expect.stringMatching(/^info/)]);
  expect(await findingsBy(check, { ...CODE, "CLAUDE.md": text })).toEqual([expect.stringMatching(/^(?:yellow|red)/)]);
});

const BUN =
  "Default to using Bun instead of Node.js.\n\n```sh\nnode ./src/index.ts\n```\n\nSee `node_modules/bun-types/docs`.";

test.each([
  ["Write your plan to `docs/todo.md`.\n\nTick off the items of `docs/todo.md`.", []],
  ["Tick off the items of `docs/todo.md`.", ["yellow: docs/todo.md"]],
  ["Read [the tone](docs/tone.md) if present.", []],
  ["Read [the tone](docs/tone.md).", ["red: docs/tone.md"]],
  [BUN, []],
  [`${BUN}\n\n## Boat\n\n\`\`\`sh\nnode ./src/boat.ts\n\`\`\``, ["yellow: ./src/boat.ts"]],
  ["```\nsrc/\n├── radar.ts\n└── package.json\n```", []],
  ["<!-- BEGIN: BMAD-AGENTS -->\nRead `docs/style.md`.\n<!-- END: BMAD-AGENTS -->", []],
  ["<!-- BEGIN: BMAD-AGENTS -->\n<!-- END: BMAD-AGENTS -->\n\nRead `docs/style.md`.", ["yellow: docs/style.md"]],
  ["- `src/buoys/` - Markers (placeholder)", []],
  ["Read `docs/notes-vX.Y.Z.md`.", []],
  ["Tests are in `src/test_toolname.py`.", []],
  ["- `src/py311-py314/`: one for each release", []],
  ["- `src/py311-old/`: tests", ["yellow: src/py311-old/"]],
  ["The archive holds `docs.mjs`.", []],
  ["Start in `src/radar.js`.", ["yellow: src/radar.js"]],
])("%j gives the dead paths %j", async (text, findings) => {
  expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["PLAN.md", []],
  ["LAYOUT.md", ["yellow: src/sonar.ts"]],
])("an imported %s gives %j", async (path, findings) => {
  const files = { ...CODE, "CLAUDE.md": `@${path}`, [path]: "- `src/sonar.ts`: probes" };
  expect(await findingsBy("dead-path", files)).toEqual(findings);
});

test.each([
  ["- Node 18 `npm install` fails here.", 0],
  ["- Node 18, or the build fails.", 1],
])("%s gives %i wrong versions", async (text, count) => {
  expect(await findingsBy("wrong-version", { ...CODE, "CLAUDE.md": `## Stack\n\n${text}` })).toHaveLength(count);
});

test("a version's receipt is the setting, and not a comment that repeats it", async () => {
  const Dockerfile = "# python:3.12 has the codecs\nFROM python:3.12-slim";
  const { findings } = await reportOf({ Dockerfile, "CLAUDE.md": "We use Python 3.10." });
  expect(findings.find(({ check }) => check === "wrong-version").receipts.at(-1)).toMatchObject({ line: 2 });
});

test.each([
  [80, 0],
  [120, 1],
])("a line length of %i beside a Prettier script with an override gives %i findings", async (width, count) => {
  const prettier = "module.exports = { printWidth: 80, overrides: [{ files: '*.md', options: { printWidth: 100 } }] }";
  const files = { ...CODE, ".prettierrc.js": prettier, "CLAUDE.md": `- Line length: ${width} characters` };
  expect(await findingsBy("wrong-style", files)).toHaveLength(count);
});

test.each([
  ["generateStaticParams", []],
  ["generateTideParams", ["yellow: generateTideParams"]],
])("%s, which the code lacks, gives %j", async (name, findings) => {
  const text = `\`src/radar.ts\` calls \`${name}()\`.`;
  expect(await findingsBy("dead-symbol", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
});
