import { describe, expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

// Each case is a line that is right as it stands, beside a near miss that is not.

const CODE = { "src/radar.ts": "export const radar = 1;" };
const manifest = (dependencies) => ({ "package.json": JSON.stringify({ dependencies }) });

describe("a command that no manifest spells out", () => {
  const SUBMODULE = { ".gitmodules": '[submodule "web"]\n\tpath = web\n\turl = ../web.git\n' };
  const SCRIPTS = '{ "scripts": { "draw": "x" } }';

  test.each([
    [{ "docs/figures/package.json": SCRIPTS, ...SUBMODULE }, []],
    [{ "docs/figures/package.json": SCRIPTS }, ["red: build"]],
    [{ "package.json": SCRIPTS, ...SUBMODULE }, ["red: build"]],
  ])("may be a submodule's beside %j", async (files, expected) => {
    expect(await findingsBy("missing-script", { "CLAUDE.md": "Run `pnpm run build`.", ...files })).toEqual(expected);
  });

  test.each([
    [":check", []],
    [":chart", ["yellow: :chart"]],
  ])("may be mise's task %s of the package at hand", async (task, expected) => {
    const files = { "CLAUDE.md": `Run \`mise run ${task}\`.`, "mise.toml": '[tasks.check]\nrun = "x"' };
    expect(await findingsBy("missing-script", files)).toEqual(expected);
  });

  test("is not a submodule's for being the editor's", async () => {
    const tasks = { ".vscode/tasks.json": '{ "tasks": [{ "label": "sail" }] }' };
    const files = { "CLAUDE.md": "Use the `moor` VS Code task.", ...tasks, ...SUBMODULE };
    expect(await findingsBy("missing-script", files)).toHaveLength(1);
  });

  test.each([
    ["Makefile.am", []],
    ["Makefile", ["red: test_tides"]],
  ])("may be written from %s", async (path, expected) => {
    const files = { "CLAUDE.md": "Run `make test_tides`.", [path]: "check_PROGRAMS = test_tides\ndocs:\n\ttrue\n" };
    expect(await findingsBy("missing-script", files)).toEqual(expected);
  });

  test.each([
    ["harbour/rake/helpers", []],
    ["rake/clean", ["yellow: deps:fetch"]],
    ["json", ["yellow: deps:fetch"]],
  ])("may come with a Rakefile that loads %s", async (library, expected) => {
    const Rakefile = `require '${library}'\nnamespace :deps do\n  task :list\nend\n`;
    expect(await findingsBy("missing-script", { "CLAUDE.md": "Run `rake deps:fetch`.", Rakefile })).toEqual(expected);
  });
});

describe("a path that git saw go", () => {
  test.each([
    ["Use CamelCase naming in the views (e.g., `src/views/Sonar.ts`).", 0],
    ["- Views are named by feature (`src/views/Sonar.ts`)", 0],
    ["The code is in the https://github.com/acme/sonar project, in its `src/views/Sonar.ts`.", 0],
    ["The Acme codebase at `~/work/acme` has a good one in `src/views/Sonar.ts`.", 0],
    ["- `src/views/Sonar.ts`: the echo, extracted to a separate repo", 0],
    ["## Целевая архитектура\n\n- `src/views/Sonar.ts`", 0],
    ["Drop a `Sonar.ts` into its folder.", 0],
    ["Drop it into `Sonar.ts`.", 1],
    ["The codebase has a good one in `src/views/Sonar.ts`.", 1],
    ["- Views are sorted by feature (`src/views/Sonar.ts`)", 1],
  ])("in %j gives %i", async (text, count) => {
    const first = { ...CODE, "src/views/Sonar.ts": "", "CLAUDE.md": text };
    expect(await inbox("dead-path", first, { "src/views/Sonar.ts": null })).toHaveLength(count);
  });

  test.each([
    ["src/ports/*/", "src/ports/all.ts", { "src/ports/oslo/map.ts": "" }, 0],
    ["src/ports/*/", "src/ports/oslo/map.ts", { "src/ports/all.ts": "" }, 1],
    [".changeset/*.md", ".changeset/calm-sea.md", { ".changeset/config.json": "{}" }, 0],
    ["notes/*.md", "notes/calm-sea.md", { "notes/config.json": "{}" }, 1],
  ])("is sought by %s after %s went", async (glob, gone, kept, count) => {
    const first = { ...CODE, ...kept, [gone]: "", "CLAUDE.md": `Read \`${glob}\` first.` };
    expect(await inbox("dead-path", first, { [gone]: null })).toHaveLength(count);
  });
});

test.each([
  ["Component.css.ts", 0],
  ["SP-1_slug.md", 0],
  ["ProviderA.tsx", 0],
  ["newsite.ts", 0],
  ["Compass.css.ts", 1],
])("%s stands for any file: %i", async (name, count) => {
  expect(await findingsBy("dead-path", { ...CODE, "CLAUDE.md": `- \`src/${name}\`: the look` })).toHaveLength(count);
});

test.each([
  [".claude/MINE.md", 0],
  ["MINE.txt", 1],
])("an import may count from the root, where %s is ignored: %i", async (ignored, count) => {
  const files = { ".gitignore": ignored, ".claude/CLAUDE.md": "@.claude/MINE.md" };
  expect(await findingsBy("dead-import", files)).toHaveLength(count);
});

describe("a name", () => {
  test.each([
    ["src/help/topics/tides.html", 0],
    ["opencode.json", 0],
    ["src/pages/tides.html", 1],
  ])("that left %s gives %i", async (path, count) => {
    const first = { ...CODE, [path]: '"TIDE_LEVEL"', "CLAUDE.md": "- `TIDE_LEVEL`: the height" };
    expect(await inbox("dead-symbol", first, { [path]: "" })).toHaveLength(count);
  });

  test.each([
    ['read("tide.base.url");', 0],
    ['read("quay.tide.base-url");', 0],
    ['read("tide.base.url.old");', 1],
    ["read(this.tide.base.url);", 1],
  ])("of a variable may be derived from the key in %s", async (code, count) => {
    const first = {
      "src/env.ts": "process.env.TIDE_BASE_URL;",
      "CLAUDE.md": "Set `TIDE_BASE_URL` in the environment.",
    };
    expect(await inbox("dead-env-var", first, { "src/env.ts": code })).toHaveLength(count);
  });

  test.each([
    ["TIDE_EXAMPLE_KEY", 0],
    ["TIDE_SOURCE_KEY", 1],
  ])("%s is only shown: %i", async (name, count) => {
    const first = { "src/env.ts": `process.env.${name};`, "CLAUDE.md": `Set \`${name}\` in the environment.` };
    expect(await inbox("dead-env-var", first, { "src/env.ts": "" })).toHaveLength(count);
  });

  test("of a file is not said to live in another file", async () => {
    const code = { "src/tsx.ts": "export const tsx = 1;", "src/dispatch.ts": "export const all = [];" };
    const files = { ...code, "CLAUDE.md": "Pages fall through to `tsx.ts` in `dispatch.ts`." };
    expect(await findingsBy("misplaced-symbol", files)).toEqual([]);
  });
});

test.each([
  ["Follow Conventional Commits with Angular preset.", 0],
  ["The framework is Angular (separate project).", 0],
  ["It is small compared to Angular.", 0],
  ["Follow Angular best practices.", 0],
  ["The framework is Angular.", 1],
])("a tool that left, in %j, gives %i", async (text, count) => {
  const first = { ...manifest({ angular: "1.8.0" }), "CLAUDE.md": text };
  expect(await inbox("dead-dependency", first, manifest({ react: "19.0.0" }))).toHaveLength(count);
});

test.each([
  ["| Build | Vite + tidekit | ^7.3.1 / ^5.0.0 |", 0],
  ["- Tidekit 3.0 specification", 0],
  ["- Use the Tidekit 3.0 pattern", 0],
  ["| Build | tidekit | ^7.3.1 |", 1],
  ["- Tidekit 3.0", 1],
])("the version in %j gives %i", async (line, count) => {
  const table = line.startsWith("|") ? "| Job | Tool | Version |\n|---|---|---|\n" : "";
  const files = { ...manifest({ vite: "^7.3.1", tidekit: "^5.0.0" }), "CLAUDE.md": table + line };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});

test("a number right after one name is no hint at an earlier one", async () => {
  const first = { ...manifest({ tidekit: "0.8.0" }), "CLAUDE.md": "```\ntidekit/   the gate (Knots 0.8)\n```" };
  expect(await inbox("wrong-version", first, manifest({ tidekit: "2.0.0" }))).toEqual([]);
});

test.each([
  ["The monitor is at `status.quay.dev` (port 3001).", 0],
  ["The app rewrites calls to localhost:3001.", 0],
  ["The app is at `status.quay.dev` (port 3001).", 1],
])("the port in %j gives %i", async (text, count) => {
  expect(await findingsBy("wrong-port", { ".env.example": "PORT=4100", "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["- No linter/formatter warnings", 0],
  ["- No linter/formatter", 1],
])("%j gives %i once there is a linter", async (text, count) => {
  const linter = { "eslint.config.js": "export default [];" };
  expect(await inbox("wrong-absence", { ...CODE, "CLAUDE.md": text }, linter)).toHaveLength(count);
});

test.each([
  ["- `npm run serve` → :8080", 1],
  ["- `npm run serve` → ESM/CJS bundles", 1],
  ["- `npm run serve` → `npm run dev`", 0],
  ["Old pages age out via `npm run serve`.", 1],
  ["The old way is `npm run serve`.", 0],
])("a script in %j gives %i", async (text, count) => {
  const files = { "package.json": '{ "scripts": { "dev": "x" } }', "CLAUDE.md": text };
  expect(await findingsBy("missing-script", files)).toHaveLength(count);
});

test.each([
  ["loadTides(policy)", 0],
  ["tides.ts", 1],
])("%s under a folder of a diagram gives %i", async (name, count) => {
  const diagram = `\`\`\`\nsrc/\n├── radar.ts\n├── sonar.ts\n└── ${name}\n\`\`\``;
  expect(await findingsBy("dead-path", { ...CODE, "src/sonar.ts": "", "CLAUDE.md": diagram })).toHaveLength(count);
});

test.each([
  ["- Python 3.9+ compatibility", 1],
  ["- Python 3.9 compatibility", 0],
])("%j gives %i where 3.10 is required", async (text, count) => {
  const files = { "pyproject.toml": '[project]\nrequires-python = ">=3.10"', "CLAUDE.md": text };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});

test.each([
  ['val scala2 = List("2.13.18")\nval scala3 = List("3.3.8")', ["yellow: 3.3.6"]],
  ['crossScalaVersions := Seq("2.13.18", "3.3.6")', []],
  ['val tides3 = List("3.3.8")', []],
])("Scala's version is any that %j builds for", async (build, expected) => {
  const files = { "build.sbt": build, "CLAUDE.md": "- Scala 3.3.6" };
  expect(await findingsBy("wrong-version", files)).toEqual(expected);
});
