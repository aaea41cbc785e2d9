import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { SHOP } from "../fixtures/piles.ts";
import { CLI } from "../fixtures/server.ts";
import { expect, test } from "../fixtures/test.ts";

/** Text that only the code of the server, the database, zod and the SDKs holds. */
const HEAVY = [
  "FST_ERR_NOT_FOUND",
  "drizzle:entityKind",
  "$ZodError",
  "anthropic-version",
  "notifications/initialized",
];

const TELL_SCRIPTS = `const vm = require("node:vm");
vm.Script = class extends vm.Script {
  constructor(source, options) { super(source, options); console.error(options.filename); }
};`;

function heavyIn(files: string[]): string[] {
  const code = files.map((file) => readFileSync(file, "utf8")).join("\n");
  return HEAVY.filter((sign) => code.includes(sign));
}

test("audit loads no server, database or SDK code", ({ machine }) => {
  const { path } = machine.project("shop", SHOP);
  const hook = join(path, "../tell-scripts.cjs");
  writeFileSync(hook, TELL_SCRIPTS);
  const { status, stderr } = machine.runWith({ NODE_OPTIONS: `--require ${JSON.stringify(hook)}` }, "audit", path);
  expect(status).toBe(0);
  expect(stderr).toContain("run-audit");
  expect(heavyIn(stderr.trim().split("\n"))).toEqual([]);

  const all = readdirSync(dirname(CLI)).filter((name) => name.endsWith(".js"));
  expect(heavyIn(all.map((name) => join(dirname(CLI), name)))).toEqual(HEAVY);
});
