import { expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

const CODE = {
  "src/radar.ts": "export function scanSky() {}",
  "src/chart.ts": "",
  "tests/radar.spec.ts": "",
  "docs/tides.md": "",
  "package.json": JSON.stringify({ scripts: { sail: "node ." }, devDependencies: { vitest: "^3.2.0", zod: "^4.0.0" } }),
};

const SONAR = "- `src/sonar.ts`: the echo";

test.each([
  ["echo_repository.md", SONAR, 1],
  ["repo_summary.md", SONAR, 1],
  ["echo_report.md", SONAR, 0],
  ["回声模块.md", SONAR, 1],
  ["回声模块开发记录.md", SONAR, 0],
  ["echo.md", `**Files:**\n\n${SONAR}`, 1],
  ["echo.md", `**Files fixed:**\n\n${SONAR}`, 0],
  ["echo.md", `# 回声\n\n## 項目結構\n\n${SONAR}`, 1],
  ["echo.md", `# 回声\n\n## 規劃結構\n\n${SONAR}`, 0],
  ["echo.md", "Echoes are updated in src/sonar.ts.", 1],
  ["echo.md", "Echoes updated in src/sonar.ts.", 0],
  ["echo.md", "Maps have `src/sonar.ts` as a reference.", 1],
  ["echo.md", "Maps have `src/sonar.ts` as a dangling reference.", 0],
  ["echo_history.md", SONAR, 0],
  ["creative/echo.md", SONAR, 0],
  ["echo.md", `# Echo\n\n## Options\n\n${SONAR}`, 1],
  ["echo.md", `# Echo\n\n## Option 1: one file\n\n${SONAR}`, 0],
  ["echo.md", "- `src/sonar.ts`（反響）", 1],
  ["echo.md", "- `src/sonar.ts`（削除）", 0],
  ["echo.md", "- `src/sonar.ts` - [x] 反響", 0],
  ["echo.md", "After this, echoes go through `src/sonar.ts`.", 1],
  ["echo.md", "Before this, echoes go through `src/sonar.ts`.", 0],
  ["echo.md", "Echoes have one file (`src/sonar.ts`, by the way).", 1],
  ["echo.md", "Echoes have one file (or `src/sonar.ts`, by the way).", 0],
  ["echo.md", "There are two long files for echoes (`src/radar.ts`, `src/sonar.ts`) here.", 1],
  ["echo.md", "There are no long files for echoes (`src/radar.ts`, `src/sonar.ts`) here.", 0],
])("of a file that git saw go, the note %s with %j gives %i", async (name, text, count) => {
  const before = { ...CODE, "src/sonar.ts": "echo", [`.serena/memories/${name}`]: text };
  expect(await inbox("dead-path", before, { "src/sonar.ts": null })).toHaveLength(count);
});

const drawing = (top, last) => `\`\`\`\n${top}\n├── radar.ts\n├── chart.ts\n└── ${last}\n\`\`\``;

test.each([
  [`The layout:\n\n${drawing("src/", "horn.ts")}`, 1],
  [`Each module follows the same internal layout:\n\n${drawing("src/", "horn.ts")}`, 0],
  [drawing("part:deck/", "horn.ts"), 1],
  [drawing("part:xxx/", "horn.ts"), 0],
  [drawing("src/", "state/  # the berths"), 1],
  [drawing("src/", "state/  # the berths (Docker volume)"), 0],
  ["Run `npx vitest tests/horn.spec.ts`.", 1],
  ["Run `npx vitest tests/x.spec.ts`.", 0],
  ["Read Docs/tides.md first.", 1],
  ["Docs/tides.md has the times.", 0],
  ["```\n/src/\n├── radar.ts\n├── chart.ts\n└── horn.ts\n```", 1],
  ["```\n/api/v1/\n├── radar.ts\n├── chart.ts\n└── horn.ts\n```", 0],
  ["- `src/radar.ts`: sky\n- `src/chart.ts`: sea\n- `src/horns/`: air", 1],
  ["- `src/radar.ts`: sky\n- `src/chart.ts`: sea\n- `src/adr/`: decisions", 0],
])("of a path that never existed, %j gives %i", async (text, count) => {
  expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["missing-script", "```sh\nnpm run moor  # 停泊\n```", 1],
  ["missing-script", "```sh\nnpm run moor  # 停泊（需添加）\n```", 0],
  ["missing-script", "Use `npm run moor` (com cuidado).", 1],
  ["missing-script", "Use `npm run moor` (se configurado).", 0],
  ["wrong-version", "We use vitest v2.", 1],
  ["wrong-version", "We use vitest v8.", 0],
  ["wrong-version", "## Stack\n\n- Vitest 2.1 (for all of it)", 1],
  ["wrong-version", "## Stack\n\n- Vitest 2.1 (we're using 3.2)", 0],
  ["wrong-version", "<!-- autoskills:start -->\n\n<!-- autoskills:end -->\n\nWe use Vitest 2.", 1],
  ["wrong-version", "<!-- autoskills:start -->\n\nWe use Vitest 2.\n\n<!-- autoskills:end -->", 0],
  ["dead-symbol", "- `scanSky`: looks up\n- `scanSky`: again\n- **DepthGauge**: looks down", 1],
  ["dead-symbol", "- `scanSky`: looks up\n- `scanSky`: again\n- **JavaScript**: looks down", 0],
])("%s on %j gives %i", async (check, text, count) => {
  expect(await findingsBy(check, { ...CODE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["| Package | Use |\n|---|---|\n| `zod` | forms |\n| `vitest` | tests |\n| `plover` | bird calls |", 1],
  [
    "| Package | Use |\n|---|---|\n| `zod` | forms |\n| `vitest` | tests |\n| `plover` | bird calls (included in zod) |",
    0,
  ],
  ["| Layer | Technology |\n|---|---|\n| `zod` | Zod |\n| `vitest` | Vitest |\n| `plover` | Zod |", 0],
])("of a package that left the manifest, %j gives %i", async (table, count) => {
  const manifest = JSON.stringify({ dependencies: { zod: "^4.0.0", plover: "^1.0.0" } });
  const before = { ...CODE, "package.json": manifest, "CLAUDE.md": `## Dependencies\n\n${table}` };
  expect(await inbox("dead-dependency", before, { "package.json": CODE["package.json"] })).toHaveLength(count);
});

test.each([
  ["Call `scanSea` on each tick.", 1],
  ["Remove `scanSea` on each tick.", 0],
])("of a symbol that git saw go, %j gives %i", async (text, count) => {
  const before = { ...CODE, "src/chart.ts": "export function scanSea() {}", "CLAUDE.md": text };
  expect(await inbox("dead-symbol", before, { "src/chart.ts": "" })).toHaveLength(count);
});

test.each([
  ["plover-vue", 1],
  ["shadcn-vue", 0],
])("the listed package %s gives %i", async (name, count) => {
  const files = { ...CODE, "CLAUDE.md": `## Dependencies\n\n- zod\n- vitest\n- ${name}` };
  expect(await findingsBy("dead-dependency", files)).toHaveLength(count);
});
