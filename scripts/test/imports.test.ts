import { spawnSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { buildSync } from "esbuild";
import { expect, test } from "vitest";
import { binOf, ROOT } from "../lib/paths.mjs";
import { folderOf } from "./folder.ts";

function isRefused(workspace: string, source: string): boolean {
  const cwd = folderOf({
    "biome.json": readFileSync(join(ROOT, "biome.json"), "utf8"),
    ".gitignore": "dist/\n",
    [`${workspace}/src/a.ts`]: `import { a } from "${source}";\nexport const b = a;\n`,
  });
  const { status, stderr } = spawnSync(process.execPath, [binOf("@biomejs/biome", "biome"), "lint"], { cwd });
  if (status !== 0) expect(String(stderr)).toContain("noRestrictedImports");
  return status !== 0;
}

test.each([
  ["packages/prompts", "@pilecheck/core", true],
  ["packages/prompts", "zod", false],
  ["packages/core", "@pilecheck/server/api", true],
  ["packages/core", "../../../apps/server/src/index.ts", true],
  ["packages/core", "drizzle-orm/sqlite-core", true],
  ["packages/core", "node:http", true],
  ["packages/core", "@pilecheck/prompts", false],
  ["apps/server", "../../web/src/main.tsx", true],
  ["apps/server", "@pilecheck/core/report/types", false],
  ["apps/web", "@pilecheck/core/report/types", true],
  ["apps/web", "../../server/src/index.ts", true],
  ["apps/web", "@pilecheck/server/api", false],
])("in %s, importing %s is refused: %s", (workspace, source, refused) => {
  expect(isRefused(workspace, source)).toBe(refused);
});

test("the page can take types from the server, and no code", () => {
  const bundle = (contents: string) => () =>
    buildSync({
      stdin: { contents, loader: "ts", resolveDir: join(ROOT, "apps/web/src") },
      bundle: true,
      write: false,
      logLevel: "silent",
    });
  expect(bundle('export type * from "@pilecheck/server/api";')).not.toThrow();
  expect(bundle('export * from "@pilecheck/server/api";')).toThrow('Could not resolve "@pilecheck/server/api"');
});
