import { describe, expect, test } from "vitest";
import { disputedBetween, disputedIn } from "../support/conflicts.ts";

/** Each row has two texts, and the disputed words if they are at odds. */
const disputes = (rows) =>
  test.each(rows.map(([a, b, words]) => ({ a, b, words })))("$a against $b", async ({ a, b, words }) => {
    expect(await disputedBetween(a, b)).toEqual(words ? [words] : []);
  });

const fenced = (...lines) => ["```sh", ...lines, "```"].join("\n");

describe("lines that agree", () => {
  const both = "Use tabs for indentation.\n\n## Generated\nIndent with 2 spaces.";
  disputes([
    [both, both],
    ["Use tabs for indentation.", "Indent with 2 spaces.", "tabs | 2 spaces"],
    ["Use tabs for indentation.", 'The rule "Use 2-space indentation here" is easy to follow.'],
    ["We decided against Kafka.", "Kafka consumers are strictly forbidden."],
    ["We decided against Kafka.", "Kafka carries the tide events.", "Kafka | Kafka"],
    ["Line length: 100 (120 in tables)", "Line length: 120"],
    ["Line length: 100 (90 in tables)", "Line length: 120", "100 | 120"],
  ]);
});

describe("bare names in a list", () => {
  disputes([
    ["- No offline berth map", "- Offline berth map"],
    [
      "The berth map is not cached.",
      "The berth map is cached.",
      "The berth map is not cached | The berth map is cached",
    ],
    ["Tide alerts are not implemented.", "## Problems it solves\n- Tide alerts: skippers miss the ebb"],
    ["Tide alerts are not implemented.", "## Features\n- Tide alerts: sent by mail", "Tide alerts | Tide alerts"],
  ]);
});

describe("copies", () => {
  const line = (value) => `The exporter must write each finished report to \`${value}\` before it exits.`;
  disputes([
    [line("out/{id}"), line("out/{job}")],
    [line("report_dir"), line("main_report_dir")],
    [line("report_dir"), line("export_dir"), "report_dir | export_dir"],
    ["- Checked: 3 mars 2031, tout va bien", "- Checked: 9 mars 2031, tout va bien"],
    ["- Icons: sprite of 40 glyphs", "- Icons: sprite of 52 glyphs", "40 | 52"],
    ["# Q\n## Map\n- Icons: sprite of 40 glyphs", "# Q\n## Menu\n- Icons: sprite of 52 glyphs"],
  ]);
});

describe("versions and tools in passing", () => {
  disputes([
    ["## Stack\n- React 19", "# Q\n## Phase 1\n- React 17"],
    ["## Stack\n- React 19", "# Q\n## Screens\n- React 17", "19 | 17"],
    ["## Stack\n- React 19", "## Stack\n- **Tiller React 2.1.0**: widgets"],
    ["## Stack\n- Vue 3.5+", "Follow Vue 3.2+ idioms."],
    ["- Editor v1\n\n- Editor v2", ""],
    ["Use pnpm.", "## Dependencies\n- Ready for npm release"],
    [fenced("uv run quay"), fenced("pip install -e .")],
    ["Use uv.", fenced("pip install -e ."), "uv | pip"],
    ["- `site/` is deployed on Netlify.\n- `jobs/` is deployed on Heroku.", ""],
  ]);
});

describe("other languages", () => {
  disputes([
    ["## 技术栈\n- Vue 3", "## 技术栈\n- Vue 2", "3 | 2"],
    ["## 技术栈\n- Vue 3", "## 旧架构\n- Vue 2"],
    ["## Stack\n- Vue 3", "## Nächste Schritte\n- Vue 4"],
    ["## Стек\n- Jest", "## Стек\n- Vitest", "Jest | Vitest"],
    ["## Стек\n- Jest", "## Стек\n- Не используем Vitest"],
    ["## Stack\n- Redis", "Redis wurde entfernt.", "Redis | Redis"],
    ["## Stack\n- Redis", "Der Redis Adapter wurde entfernt."],
  ]);
});

describe("a tool that was left", () => {
  disputes([
    ["## Stack\n- Husky", "Husky was recently uninstalled.", "Husky | Husky"],
    ["- `boot.ts`: opens MongoDB", "- Database: Postgres (not MongoDB)", "MongoDB | MongoDB"],
    ["- `boot.ts`: opens MongoDB", "- Sessions are kept in Postgres (not MongoDB)"],
    ["Bun replaces Node.js.", "- Starts faster, compared to Node.js"],
  ]);
});

describe("a closed branch", () => {
  const push = fenced("git push origin main");
  disputes([
    ["Never push to main.", push, "Never push to main | git push origin main"],
    ["Never push to main.", `## Release\n${push}`],
    ["Never push to main without a review.", push],
    ["Never push to main.", fenced("git push origin my-branch")],
  ]);
});

describe("files", () => {
  disputes([
    ["Aliases are set in `vite.config.js`.", "Plugins are in `vite.config.ts`.", "vite.config.js | vite.config.ts"],
    ["Aliases are set in `vite.config.js`.", "Plugins are in `vitest.config.ts`."],
    ["Keep files under 200 lines.", "Max 400 lines per file.", "200 | 400"],
    ["Keep files under 200 lines.", "Keep test files under 400 lines."],
    ["Removed `docs/old/README.md`.", "Each package has a `README.md`."],
  ]);

  test("two plans may each count their own phases", async () => {
    const plan = (...titles) =>
      `# Quay\n## Roadmap\n${titles.map((title, at) => `- Phase ${at + 1}: ${title}`).join("\n")}`;
    expect(await disputedIn({ "AGENTS.md": plan("Login", "Berths"), "CLAUDE.md": plan("Design", "Build") })).toEqual(
      [],
    );
  });
});
