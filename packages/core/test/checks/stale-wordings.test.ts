import { rmSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { briefOf } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";
import { brief, MEMORY, reportOf } from "../support/pile.ts";

const CODE = {
  "package.json": JSON.stringify({
    engines: { node: ">=22" },
    dependencies: { react: "^19.1.0" },
    devDependencies: { vitest: "^4.0.0" },
  }),
  "pnpm-lock.yaml": "",
  "compose.yaml": "services:\n  db:\n    image: postgres:16\n",
  "index.js": "",
  "guide.md": "",
};

describe.each(["CLAUDE.md", `${MEMORY}/MEMORY.md`])("in %s", (file) => {
  async function staleIn(text) {
    const { findings } = await reportOf({ ...CODE, [file]: text });
    return brief({ findings: findings.filter(({ kind }) => kind === "stale") }).map((line) =>
      line.replace(/^\w+ /, ""),
    );
  }

  test.each([
    ["Use npm to install.", "wrong-package-manager: npm"],
    ["Install dependencies with npm.", "wrong-package-manager: npm"],
    ["Packages are managed by Yarn.", "wrong-package-manager: Yarn"],
    ["This project uses npm as its package manager.", "wrong-package-manager: npm"],
    ["Always use npm, never pnpm.", "wrong-package-manager: npm"],
    ["Run `yarn add kelp` for the charts.", "wrong-package-manager: yarn"],
    ["Database: Postgres 14.\n\nWe upgraded to Postgres 16.", "wrong-version: 14"],
    ["DB is postgres 14", "wrong-version: 14"],
    ["Postgres 14 is the database.", "wrong-version: 14"],
    ["Node 18 is required.", "wrong-version: 18"],
    ["The page is written in React 17.", "wrong-version: 17"],
    ['The manifest has `"react": "^18.2.0"`.', "wrong-version: 18.2.0"],
    ["```\n├── index.js  # React 17 app\n└── guide.md\n```", "wrong-version: 17"],
    ["Jest is the test runner.", "dead-dependency: Jest"],
    ["Run the Jest tests first.", "dead-dependency: Jest"],
    ["Stack: Express + SQLite", "dead-dependency: Express"],
    ["```sh\nnode index.js  # Run Jest tests\n```", "dead-dependency: Jest"],
    ["Edit `src/sonar.ts` to add a probe.", "dead-path: src/sonar.ts"],
    ["Probes live in lib/probes/sonar.js.", "dead-path: lib/probes/sonar.js"],
    ["Edit `src/sonar.ts`, not `index.js`.", "dead-path: src/sonar.ts"],
    ["`src/words.ts` breaks text into words.", "dead-path: src/words.ts"],
    ["## Build/Test\nRun `./up.sh`.\n## Serving\nRun `./up.sh`.", "dead-path: ./up.sh | ./up.sh"],
    ["Run `./reset-db.sh` first.", "dead-path: ./reset-db.sh"],
    ["See [the tides][t].\n\n[t]: docs/tides.md", "dead-path: docs/tides.md"],
    ["See [Tides].\n\n[site]: https://wren.test\n[tides]: <tides.md#top> 'Tides'", "dead-path: tides.md"],
    ["You should run `pnpm run glaze` first.", "missing-script: glaze"],
  ])("reports %s", async (text, finding) => {
    expect(await staleIn(text)).toEqual([finding]);
  });

  test.each([
    "Use npm to publish.",
    "Use pnpm, not npm.",
    "Use npm, or pnpm if you have it.",
    "Run `yarn add -g kelp`.",
    "Users install the packages with npm.",
    "Postgres 17 is the latest.",
    "Node 18 is too old.",
    "One test is incompatible with the old build (React v17).",
    "```sh\necho React 17\n```",
    "Jest is the runner of choice or so we hear.",
    "We got rid of `src/sonar.ts`.",
    "Scaffolded projects contain `src/boot.ts`.",
    "Edit `index.js`, not `src/sonar.ts`.",
    "The plugin reads `config/initializers/kelp.rb`.",
    "The theme has its own rules (see `src/rules.ts` in that repo).",
    "Naming it after the tool instead — `src/kelp.ts` — breaks discovery.",
    "Run one with `python src/test_module.py`.",
    "Names should follow `src/kelp-farm.ts`.",
    "See [the guide][g].\n\n[g]: guide.md\n[unused]: docs/tides.md",
    "Write links as [t]:\n\n```md\n[t]: docs/tides.md\n```",
  ])("is silent on %s", async (text) => {
    expect(await staleIn(text)).toEqual([]);
  });
});

test.each([
  ["Bills go through InvoiceService.", ["yellow: InvoiceService"]],
  ["Bills come from loadInvoice() alone.", ["yellow: loadInvoice"]],
  ["```\n┌────────────────┐\n│ InvoiceService │\n└────────────────┘\n```", ["yellow: InvoiceService"]],
  ["Bills go to QuickLedger.", ["yellow: QuickLedger"]],
  ["Bills go through LedgerService.", []],
  ["We removed InvoiceService.", []],
])("a name without backticks, in %s", async (text, findings) => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, "a.ts": "class InvoiceService {}\nclass QuickLedger {}\nfunction loadInvoice() {}" });
  commit({ "a.ts": "export {};" });
  expect(briefOf("dead-symbol", await audit())).toEqual(findings);
});

test.each([
  ["Release with the `ship-crates.yml` workflow.", ["yellow: ship-crates.yml"]],
  ["Settings go in `config.yml`.", []],
  ["The tides are worked out in tides.py by hand.", ["red: tides.py"]],
  ["The waves are worked out in waves.py by hand.", []],
])("a file named without its folder, in %s", async (text, findings) => {
  const { dir, commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, "ci/ship-crates.yml": "a: 1", "ci/config.yml": "b: 2", "ci/tides.py": "c = 3" });
  rmSync(join(dir, "ci"), { recursive: true });
  commit({ "main.py": "" });
  expect(briefOf("dead-path", await audit())).toEqual(findings);
});

test.each([
  ["Cargo.toml", "dev-dependencies", []],
  [".cargo/config.toml", "alias", ["yellow: snap"]],
])("a word after cargo that left %s", async (path, table, findings) => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": "Run `cargo snap`.", "Cargo.toml": "", [path]: `[${table}]\nsnap = "1"\n` });
  commit({ [path]: `[${table}]\n` });
  expect(briefOf("missing-script", await audit())).toEqual(findings);
});

test.each([
  ["## Library\n- Use `slices.Concat` (Go 1.22+) to join", []],
  ["## Library\n- Prefer the new loop helper (Go 1.24)", []],
  ["Manage tool dependencies with `go get -tool` (Go 1.24)", []],
  ["Tests may use Go 1.24 features.", []],
  ["- Server (Go 1.24)", ["yellow: 1.24"]],
  ["## Stack\n- The whole of the server (Go 1.24+)", ["red: 1.24"]],
])("a version in %s", async (text, findings) => {
  const report = await reportOf({ "go.mod": "module kelp\ngo 1.26\n", "CLAUDE.md": text });
  expect(briefOf("wrong-version", report)).toEqual(findings);
});

test("a function with its arity is a symbol, and no path", async () => {
  const names = Array.from({ length: 12 }, (_, at) => `tide_${at}`);
  const report = await reportOf({
    "lib/tides.ex": names
      .slice(1)
      .map((name) => `def ${name}(a), do: a`)
      .join("\n"),
    "CLAUDE.md": names.map((name) => `- \`${name}/1\``).join("\n"),
  });
  expect(brief(report)).toEqual(["yellow dead-symbol: tide_0"]);
});

test.each([
  ["CLAUDE.md", "- `/shell/*` - Sessions", []],
  ["CLAUDE.md", "- `/shell/` - Sessions", ["red: /shell/"]],
  [".claude/skills/log/SKILL.md", "Name it by its day (e.g. `shell/open.py`).", []],
  [".claude/skills/log/SKILL.md", "Start with `shell/open.py`.", ["info: shell/open.py"]],
])("a removed folder in %s: %s", async (file, text, findings) => {
  const { dir, commit, audit } = sandbox();
  commit({ [file]: text, "shell/open.py": "a = 1" });
  rmSync(join(dir, "shell"), { recursive: true });
  commit({ "main.py": "" });
  expect(briefOf("dead-path", await audit())).toEqual(findings);
});

test.each([
  ["hub.go", "func subscribe() {}", []],
  ["hub.tsx", "function subscribe() {}", ["yellow: sync.ts"]],
])("a namesake in %s", async (path, code, findings) => {
  const report = await reportOf({ "sync.ts": "", [path]: code, "CLAUDE.md": "`subscribe` lives in `sync.ts`." });
  expect(briefOf("misplaced-symbol", report)).toEqual(findings);
});
