import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { binOf, DIST } from "./paths.mjs";
import { runOrFail, StepError } from "./steps.mjs";

/** The library's declarations: each published name, and the source that it comes from. */
export const DECLARED = {
  index: "apps/server/src/index.ts",
  report: "packages/core/src/report/types.ts",
};
const REPORT_TYPES = '"@pilecheck/core/report/types"';
const SHIPPED_REPORT_TYPES = '"./report.js"';

/**
 * Points a declaration at the shipped copy of the report's types. Users have no other module of ours to import.
 * @param {string} declaration
 * @returns {string}
 */
export function selfContained(declaration) {
  const text = declaration.replaceAll(REPORT_TYPES, SHIPPED_REPORT_TYPES);
  const imports = text.matchAll(/(?:^(?:import|export|\}).*\bfrom |^import |\bimport\()("[^"]+")/gm);
  const foreign = [...imports].map((match) => match[1]).find((source) => source !== SHIPPED_REPORT_TYPES);
  if (foreign) throw new StepError(`the library's types import ${foreign}; they may import only ${REPORT_TYPES}.`);
  return text;
}

/** @returns {Promise<void>} */
export async function writeDeclarations() {
  const scratch = mkdtempSync(join(tmpdir(), "pilecheck-types-"));
  try {
    const flags = ["--ignoreConfig", "--declaration", "--emitDeclarationOnly", "--noCheck", "--noResolve"];
    const places = ["--rootDir", ".", "--outDir", scratch];
    await runOrFail(
      [process.execPath, binOf("typescript", "tsc"), ...flags, ...places, ...Object.values(DECLARED)],
      "the library's types could not be written: see the errors above.",
    );
    mkdirSync(join(DIST, "types"), { recursive: true });
    for (const [name, source] of Object.entries(DECLARED)) {
      const declaration = readFileSync(join(scratch, source.replace(/\.ts$/, ".d.ts")), "utf8");
      writeFileSync(join(DIST, "types", `${name}.d.ts`), selfContained(declaration));
    }
  } finally {
    rmSync(scratch, { recursive: true, force: true });
  }
}
