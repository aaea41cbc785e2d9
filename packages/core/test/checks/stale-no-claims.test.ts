import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "src/ui/chart.ts": "", "TIDES.md": "" };

describe("a file that git saw go", () => {
  const after = (file, text) =>
    inbox("dead-path", { ...CODE, "src/ui/helm.ts": "", [file]: text }, { "src/ui/helm.ts": null });
  const SAMPLE = "\n\n`src/ui/helm.ts`\n\n```ts\nexport const helm = 1;\n```";

  test.each([
    [`An example of a view:${SAMPLE}`, `The view is this:${SAMPLE}`],
    ["Create in `src/ui/`:\n- `helm.ts` - the wheel", "Kept in `src/ui/`:\n- `helm.ts` - the wheel"],
    ["## Suggested File & Type Structure\n- `src/ui/helm.ts`", "## File & Type Structure\n- `src/ui/helm.ts`"],
    ["## Build Milestones\n1. `src/ui/helm.ts`", "## Build order\n1. `src/ui/helm.ts`"],
    ["- 删除 `src/ui/helm.ts`", "- 参见 `src/ui/helm.ts`"],
    ["- ~~It is slow. The wheel is `src/ui/helm.ts`.~~", "- ~~It is slow.~~ The wheel is `src/ui/helm.ts`."],
  ])("is no claim in %j, unlike %j", async (silent, claim) => {
    expect(await after("CLAUDE.md", silent)).toEqual([]);
    expect(await after("CLAUDE.md", claim)).toHaveLength(1);
  });

  test.each([
    ["- Wheel (`b07c5d3`): `src/ui/helm.ts`", 0],
    ["- Wheel (`defaced`): `src/ui/helm.ts`", 1],
  ])("in the note %j gives %i", async (text, count) => {
    expect(await after("memory-bank/boat.md", text)).toHaveLength(count);
  });
});

test.each([
  ["- All of this is under `boat/`. The wheel is `cmd/helm.go`.", 0],
  ["- All of this is in Go. The wheel is `cmd/helm.go`.", 1],
])("once a file has moved into a folder, %j gives %i", async (text, count) => {
  const code = "package helm";
  const moved = { "cmd/helm.go": null, "boat/cmd/helm.go": code };
  expect(await inbox("dead-path", { "cmd/helm.go": code, "CLAUDE.md": text }, moved)).toHaveLength(count);
});

test.each([
  ["Edit `src/ruta/al/helm.ts`.", "Edit `src/ruta/helm.ts`."],
  ["Edit `src/monmodule/helm.ts`.", "Edit `src/money/helm.ts`."],
  ["Set it in your `src/helm.ts`.", "Set it in `src/helm.ts`."],
  ["Keep the `tides.md` files short.", "Keep `tides.md` short."],
  ["- Examples: one is slow; `src/helm.ts` is fast", "- Wheels: one is slow; `src/helm.ts` is fast"],
])("a path that never existed is no claim in %j, unlike %j", async (silent, claim) => {
  expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": silent })).toEqual([]);
  expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": claim })).toHaveLength(1);
});

test.each([
  ["wrong-version", "Next 16 requires React 20.", "The app requires React 20."],
  ["wrong-version", "With React 17, effects run once.", "Built with React 17."],
  ["wrong-version", "## Version-Specific Issues\n- React 17", "## Stack\n- React 17"],
  ["dead-dependency", "The shop is built with Express checkout.", "The shop is built with Express."],
  ["dead-dependency", "You have expertise in:\n- Testing: Jest", "The project has:\n- Testing: Jest"],
  ["missing-script", "`npm run sail`（存在時）", "`npm run sail`（毎回）"],
  ["wrong-package-manager", "# Boat\n## CI設定例\n`npm ci`", "# Boat\n## CI設定\n`npm ci`"],
])("%s passes over %j, unlike %j", async (check, silent, claim) => {
  const manifest = { scripts: { dev: "vite" }, dependencies: { react: "^19.1.0", fastify: "5", vitest: "4" } };
  const files = { ...CODE, "package.json": JSON.stringify(manifest), "pnpm-lock.yaml": "" };
  expect(await inbox(check, { ...files, "CLAUDE.md": silent })).toEqual([]);
  expect(await inbox(check, { ...files, "CLAUDE.md": claim })).toHaveLength(1);
});

test.each([
  ["Vue 3 components", 0],
  ["the 3 components", 1],
])("once a folder has grown, %j gives %i", async (words, count) => {
  const views = (...names) => Object.fromEntries(names.map((name) => [`src/components/${name}.vue`, "<p />"]));
  const first = { ...views("a", "b", "c"), "CLAUDE.md": `- \`src/components/\`: ${words}` };
  expect(await inbox("wrong-count", first, views("d", "e", "f", "g"))).toHaveLength(count);
});

describe("a variable that the code no longer spells", () => {
  const after = (name, code) =>
    inbox(
      "dead-env-var",
      { "src/main.rs": `env::var("${name}");`, "CLAUDE.md": `Set the environment variable \`${name}\`.` },
      { "src/main.rs": `struct Config { tide_table: String }\n${code}` },
    );

  test.each([
    ["BOAT_TIDE_TABLE", 'Environment::with_prefix("boat")', 0],
    ["BOAT_TIDE_TABLE", 'name.strip_prefix("boat")', 1],
    ["NEXT_PUBLIC_CLERK_SIGN_IN_URL", "", 0],
    ["NEXT_PUBLIC_HARBOUR_URL", "", 1],
  ])("%s, beside %j, gives %i", async (name, code, count) => {
    expect(await after(name, code)).toHaveLength(count);
  });
});

test.each([
  [".claude/sessions/current", 0],
  ["src/old.ts", 1],
])("a name that left %s gives %i", async (path, count) => {
  const first = { ...CODE, [path]: "export function plotCourse() {}", "CLAUDE.md": "Such as `plotCourse()`." };
  expect(await inbox("dead-symbol", first, { [path]: null })).toHaveLength(count);
});

test.each([
  ["| `app/[boatId]/page.tsx` | A boat |", 0],
  ["| `app/[boatId]/page.tsx` | Declares `boatId` |", 1],
])("once a page has handed a name on, %j gives %i", async (row, count) => {
  const [page, code] = ["app/[boatId]/page.tsx", "export const boatId = 1;"];
  const first = { [page]: code, "CLAUDE.md": `| File | Job |\n|---|---|\n${row}` };
  expect(await inbox("misplaced-symbol", first, { [page]: "view();", "app/view.tsx": code })).toHaveLength(count);
});

test.each([
  ["Run `node sail.mjs --harbour kiel`.", 0],
  ["`sail.mjs` declares `harbourName`.", 1],
])("once a script only starts another, %j gives %i", async (text, count) => {
  const code = "const harbour = 1;\nconst harbourName = 2;";
  const moved = { "sail.mjs": 'run("src/cli.mjs");', "src/cli.mjs": code };
  expect(await inbox("misplaced-symbol", { "sail.mjs": code, "CLAUDE.md": text }, moved)).toHaveLength(count);
});

test.each([
  [".claude/skills/tides/SKILL.md", 0],
  ["CLAUDE.md", 1],
])("a name in another letter case, in %s, gives %i", async (file, count) => {
  const files = { "src/a.ts": "export class RagService {}", [file]: "Ask `RAGService` first." };
  expect(await inbox("dead-symbol", files)).toHaveLength(count);
});
