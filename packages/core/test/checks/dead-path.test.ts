import { expect, test } from "vitest";
import { sandbox } from "../support/disk.ts";
import { auditMap, brief, findingsOf, MEMORY } from "../support/pile.ts";

const CODE = { "src/radar.ts": "", "apps/web/lib/view.ts": "", ".gitignore": "src/gen/\n*.local.json" };

test.each([
  ["Edit `src/sonar.ts` to add a probe.", "yellow dead-path: src/sonar.ts"],
  ["The entry point is src/old.ts.", "yellow dead-path: src/old.ts"],
  ["Read [the guide](docs/guide.md#top).", "red dead-path: docs/guide.md"],
  ["See `src/Radar.ts`.", "red dead-path: src/Radar.ts"],
  ["| Part | File |\n|---|---|\n| Probe | `src/probe.ts` |", "yellow dead-path: src/probe.ts"],
  ["```\nshop/\n├── src/\n│   ├── radar.ts\n│   └── sonar.ts  # pings\n└── apps/\n```", "yellow dead-path: sonar.ts"],
  ["```\napps/web/\n  lib/\n    view.ts\n    form.ts\n```", "yellow dead-path: form.ts"],
  ["## Web (`apps/web/`)\n- `lib/`\n- `view.ts`\n- `form.ts` - Creates new forms", "yellow dead-path: form.ts"],
  ["```sh\ncd apps/web\nnode seed.js --all\n```", "yellow dead-path: seed.js"],
  ["Create the tables with `./reset-db.sh`.", "yellow dead-path: ./reset-db.sh"],
  ["Run `pytest src/test_a.py::test_b`.", "yellow dead-path: src/test_a.py"],
  ["See `src/{radar,sonar}.ts`.", "yellow dead-path: src/{radar,sonar}.ts"],
  ["See `/apps/web/api/`.", "yellow dead-path: /apps/web/api/"],
  ["See [the view](mdc:apps/web/view.md).", "red dead-path: apps/web/view.md"],
  ["Never edit `src/sonar.ts` by hand.", "yellow dead-path: src/sonar.ts"],
  ["- `src/gone/a.ts`\n- `src/gone/b.ts`", "yellow dead-path: src/gone/a.ts | src/gone/b.ts"],
  ["## When a task is completed\nRun `node src/verify.js`.", "yellow dead-path: src/verify.js"],
  ["## Before committing\n- [ ] `node src/verify.js` passes", "yellow dead-path: src/verify.js"],
  ["## What never to touch\n- `src/sonar.ts`", "yellow dead-path: src/sonar.ts"],
  ["```sh\n# Load sample data\nnode seed.js\n```", "yellow dead-path: seed.js"],
  ["Run `locust -f src/swarm.py`.", "yellow dead-path: src/swarm.py"],
  ["It checks new boats via `src/sonar.ts`.", "yellow dead-path: src/sonar.ts"],
  ["Run `pytest tests/test_boats.py`.", "yellow dead-path: tests/test_boats.py"],
  ["- **Code**: `src/`\n- **Web**: `apps/web/`\n- **Maps**: `geo/maps/`", "yellow dead-path: geo/maps/"],
  ["Read [docs/guide.md](./docs/guide.md).", "red dead-path: ./docs/guide.md | docs/guide.md"],
])("reports %s", async (text, finding) => {
  expect(await findingsOf({ ...CODE, "CLAUDE.md": text })).toEqual([finding]);
});

test.each([
  "See `src/radar.ts:12` and `src\\radar.ts`.",
  "Views are in `lib/view.ts`, or `src/radar` for short.",
  "```\nany-name/\n├── src/\n│   └── radar.ts  # was sonar.ts\n└── apps/\n    └── view.ts\n```",
  "```\nsession/\n├── meta.json\n└── turns/\n```",
  "```sh\ncd apps/web\nnode lib/view.ts\n```",
  "```sh\ntouch src/a.py\npython src/a.py > src/out.md\n```",
  "```sh\ncd ~/other\n./setup.sh\n```",
  "Branch from `src/fix/` as a prefix.",
  "Built with TypeScript/Node.js, `D3.js` and `ctx.json`.",
  "Create `src/sonar.ts`, or `src/your-probe.ts`.",
  "Add a probe (e.g., `src/sonar.ts`).",
  "## Next steps\n- Wire up `src/sonar.ts`",
  "Tests match `src/**/*.test.ts`, and the bundle is `src/dist/a.js`.",
  "Keys are in `~/.shop/keys.json` and `/etc/shop/a.conf`.",
  "We dropped `src/sonar.ts` in May.",
  "Uses `@quay/router`.",
  "No probe of that kind is to be found at `src/sonar.ts`.",
  "The plan/apply/verify loop writes `logs/YYYY_run.txt`.",
  "Run `/tidy`; GET `/v2/boats` takes ~40ms.",
  "Each generated app gets `src/boot.ts`.",
  "Types are in `src/gen/api.ts`, and settings in `src/app.local.json`.",
  "## 2026-02-01\nFixed `src/sonar.ts`.",
  "See [the site](https://wren.test/a.md) and `../other/a.md`.",
  "## Tasks completed\n- Probes in `src/sonar.ts`",
  "## Sonar\n- [ ] `node src/verify.js` passes",
  "Run one with `node script.js`, or test it with `pytest test_boats.py`.",
  "Views are in `apps/.../view.ts`.",
  "It needs a new probe `src/sonar.ts`.",
  "- **Code**: `src/`\n- **Web**: `apps/web/`\n- **Tool**: `src/ffmpeg`",
])("is silent on %s", async (text) => {
  expect(await findingsOf({ ...CODE, "CLAUDE.md": text })).toEqual([]);
});

test("a submodule that is not checked out hides what it holds", async () => {
  const files = { ...CODE, ".gitmodules": '[submodule "kit"]\n\tpath = src/kit', "CLAUDE.md": "See `src/kit/a.ts`." };
  expect(await findingsOf(files)).toEqual([]);
});

test("a user-level file is not checked against the project's code", async () => {
  expect(await findingsOf({ ...CODE, "~/.claude/CLAUDE.md": "Edit `src/sonar.ts`." })).toEqual([]);
});

test("a memory index's links count from the memory folder", async () => {
  const files = {
    [`${MEMORY}/MEMORY.md`]: "- [Ferry](ferry.md)\n- [Tides](tide-tables.md)",
    [`${MEMORY}/ferry.md`]: "",
  };
  expect(await findingsOf(files)).toEqual(["red dead-path: tide-tables.md"]);
});

test("a note that is read on demand gives at most yellow", async () => {
  expect(await findingsOf({ "memory-bank/a.md": "See [b](b.md)." })).toEqual(["yellow dead-path: b.md"]);
});

test("git is the witness of a rename and of a deleted folder", async () => {
  const box = sandbox({
    "CLAUDE.md": "Start at `src/old.ts`.\n\nJobs are in `jobs/`.",
    "src/old.ts": "one",
    "jobs/a.ts": "two",
  });
  box.commit();
  const commit = box.commit({ "src/old.ts": null, "src/new.ts": "one", jobs: null }, "2026-04-02");
  const report = await box.audit();
  expect(brief(report)).toEqual(["red dead-path: src/old.ts", "red dead-path: jobs/"]);
  expect(report.findings[0].message).toBe(`src/old.ts was renamed to src/new.ts in ${commit.slice(0, 7)}`);
  expect(report.findings[0].receipts[1]).toEqual({
    source: "git",
    commit,
    date: "2026-04-02",
    quote: "src/old.ts → src/new.ts",
  });
});

test("a local file's script is checked and never run", async () => {
  const pile = { "CLAUDE.local.md": "Run `./reset-db.sh`." };
  expect(await findingsOf(pile)).toEqual(["yellow dead-path: ./reset-db.sh"]);
  expect(await findingsOf({ ...pile, "reset-db.sh": "exit 1" })).toEqual([]);
});

test("a note's block of commands is there to be run, unlike a script that its prose tells of", async () => {
  const found = (text) => findingsOf({ ...CODE, "memory-bank/setup.md": text });
  expect(await found("```sh\npython serve.py\n```")).toEqual(["yellow dead-path: serve.py"]);
  expect(await found("The figures come from `python tally.py`.")).toEqual([]);
});

test("git is the witness of a command's bare argument, and of a path with folders left out", async () => {
  const box = sandbox({
    "CLAUDE.md": "Run `dotnet build Quay.sln`.\n\nTides are in `src/.../sea/Tide.kt`.",
    "Quay.sln": "one",
    "src/org/quay/sea/Tide.kt": "two",
  });
  box.commit();
  box.commit({ "Quay.sln": null, "src/org/quay/sea": null, "src/org/quay/moon/Tide.kt": "two" });
  expect(brief(await box.audit())).toEqual(["red dead-path: Quay.sln", "yellow dead-path: src/.../sea/Tide.kt"]);
});

test("a near miss is named", async () => {
  const { report } = await auditMap({ "CLAUDE.md": "Rules are in `.lint.yml`.", ".lint.yaml": "" });
  expect(report.findings.map(({ message }) => message)).toEqual([".lint.yml does not exist, but .lint.yaml does"]);
});

test("a file that each developer copies from a template may be absent", async () => {
  const files = { "CLAUDE.md": "Edit `src/keys.ts`.", "src/radar.ts": "" };
  expect(await findingsOf(files)).toHaveLength(1);
  expect(await findingsOf({ ...files, "src/keys.example.ts": "" })).toEqual([]);
});

test("a plan among the notes names what is yet to be", async () => {
  const text = "Touches `src/sonar.ts`.";
  expect(await findingsOf({ ...CODE, "memory-bank/build-plan.md": text })).toEqual([]);
  expect(await findingsOf({ ...CODE, "memory-bank/layout.md": text })).toHaveLength(1);
});

test("what exists is confirmed, and what is ignored stays unverified", async () => {
  const audit = await auditMap({ ...CODE, "CLAUDE.md": "See `lib/view.ts` and `src/gen/api.ts`." });
  expect(audit.confirmed.map(({ evidence }) => evidence)).toEqual(["apps/web/lib/view.ts exists"]);
  expect(audit.unverified).toHaveLength(1);
});
