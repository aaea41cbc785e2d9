import { expect, test } from "vitest";
import { findingsBy, inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "docs/guide.md": "# Guide" };

test.each([
  ["## Rules: do not break\n\n- Probes start in `src/sonar.ts`", 1],
  ["## Do's and don'ts\n\n- Probes start in `src/sonar.ts`", 1],
  ["## Do not use\n\n- `src/sonar.ts`", 0],
  ["`src/sonar.ts` exists but has no caller.", 1],
  ["Check that `src/sonar.ts` exists.", 0],
  ["Once the build passes, run `node src/sonar.ts`.", 1],
  ["Probes once started in `src/sonar.ts`.", 0],
  ["For module `x`, use `src/x.rs`.", 0],
])("%s gives %i", async (text, count) => {
  expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": text })).toHaveLength(count);
});

test.each([
  ["Specs live in `docs/specs/` while they are open.", 0],
  ["Read `docs/specs/` before you start.", 1],
  ["Probes live in `src/probes/`.", 1],
  ["The build makes `./probes`, and `./probes` takes a port.", 0],
])("after its folder was emptied, %s gives %i", async (text, count) => {
  const files = { ...CODE, "docs/specs/a.md": "# Tides", "src/probes/a.ts": "ping();", "CLAUDE.md": text };
  expect(await inbox("dead-path", files, { "docs/specs": null, "src/probes": null })).toHaveLength(count);
});

test.each([
  ["make lint (run from main)", []],
  ["make lint main", ["red: main"]],
])("a remark in brackets is no part of a command: %s", async (line, expected) => {
  const files = { Makefile: "lint:\n\ttrue\n", "CLAUDE.md": `\`\`\`\n${line}\n\`\`\`` };
  expect(await findingsBy("missing-script", files)).toEqual(expected);
});

test.each([
  ["See [[tides]] in the harbour memory.", 0],
  ["See [[tides]] in the morning.", 1],
])("%s gives %i", async (text, count) => {
  expect(await findingsBy("dead-wikilink", { "memory-bank/ferry.md": text })).toHaveLength(count);
});

test.each([
  ["Shipped React 17.0 / Vite 5.0.", 0],
  ["This project uses pnpm (v9.1.0+).", 1],
])("%s gives %i", async (text, count) => {
  const manifest = { dependencies: { react: "^19.0.0" }, engines: { pnpm: ">=10.2.0" } };
  const files = { "package.json": JSON.stringify(manifest), "CLAUDE.md": text };
  expect(await findingsBy("wrong-version", files)).toHaveLength(count);
});

test.each([
  ["config/.env.example", 1],
  ["config/.env.staging", 0],
])("once %s has left git, it gives %i", async (path, count) => {
  const files = {
    ...CODE,
    "config/app.yaml": "",
    [path]: "PORT=1",
    "CLAUDE.md": `Settings are listed in \`${path}\`.`,
  };
  expect(await inbox("dead-path", files, { [path]: null })).toHaveLength(count);
});

test.each([
  ["```\nsrc/probes/  → SCAFFOLD (for reference)\ndocs/  → 28 pages\n```", 1],
  ["```\nsrc/probes/  → src/feelers/\ndocs/  → 28 pages\n```", 0],
  ['```python\ncheck("src/probes/a.ts")\n```', 1],
  ['```python\nsave("src/probes/a.json")\n```', 0],
  ["| Step | Writes to |\n|---|---|\n| Sweep | `src/probes/` |", 0],
  ["| Step | Reads |\n|---|---|\n| Sweep | `src/probes/` |", 1],
  ["The page is `(shop)/cart.tsx`.", 1],
  ["Servers are wired in `.mcp.json`.", 0],
])("after its files went, %s gives %i", async (text, count) => {
  const old = { "src/probes/a.ts": "ping();", "src/probes/a.json": "1", "app/(shop)/cart.tsx": "2", ".mcp.json": "{}" };
  const gone = { "src/probes": null, app: null, ".mcp.json": null };
  expect(await inbox("dead-path", { ...CODE, ...old, "CLAUDE.md": text }, gone)).toHaveLength(count);
});

test.each([
  ["```\nsweep() calls findWreck() twice\n```", 1],
  ["```\nsweep() calls findReef() twice\n```", 0],
])("a name in a plain outline is a hint: %s", async (text, count) => {
  const files = { ...CODE, "src/sonar.ts": "export function findWreck() {}", "CLAUDE.md": text };
  expect(await inbox("dead-symbol", files, { "src/sonar.ts": null })).toHaveLength(count);
});

test.each([
  ["## React 13대 원칙", 0],
  ["We use React 13.", 1],
  ["- Dev machine: Windows 11, React 18.2.0", 0],
  ["- Use Go 1.16+ embed directives for the assets", 0],
  ["- Use Go 1.16+ for the build", 1],
])("%s gives %i versions", async (text, count) => {
  const files = { "package.json": '{"dependencies":{"react":"^19.0.0"}}', "go.mod": "module shop\n\ngo 1.22\n" };
  expect(await findingsBy("wrong-version", { ...files, "CLAUDE.md": text })).toHaveLength(count);
});
