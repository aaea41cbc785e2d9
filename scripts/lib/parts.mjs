import { join } from "node:path";
import { bundle, bundledFiles } from "./bundle.mjs";
import { DECLARED, writeDeclarations } from "./declarations.mjs";
import { binOf, DIST, ROOT, STATE } from "./paths.mjs";
import { digest, refresh } from "./stamps.mjs";
import { announce, runOrFail } from "./steps.mjs";

/** @returns {Promise<void>} */
function buildPage() {
  const vite = [process.execPath, binOf("vite", "vite", "apps/web")];
  return runOrFail(
    [...vite, "build", "--outDir", join(DIST, "web"), "--emptyOutDir"],
    "the page could not be built: see the errors above.",
    { cwd: join(ROOT, "apps/web"), env: { ...process.env, NODE_ENV: "production" } },
  );
}

/** What every part depends on besides its own sources. */
const SHARED_INPUTS = ["pnpm-lock.yaml", "package.json", "tsconfig.base.json", "tsconfig.json", "scripts/lib"];

/** Inputs count from the checkout, outputs from dist. */
const PARTS = {
  program: {
    title: "the program",
    inputs: ["apps/server", "packages"],
    outputs: () => [...bundledFiles(DIST), "migrations"],
    work: () => bundle(ROOT),
  },
  page: { title: "the page", inputs: ["apps/web"], outputs: () => ["web"], work: buildPage },
  types: {
    title: "the library's types",
    inputs: Object.values(DECLARED),
    outputs: () => ["types"],
    work: writeDeclarations,
  },
};

/** @typedef {keyof typeof PARTS} Part */

/**
 * Builds one part of dist, unless it is current.
 * @param {Part} name
 * @returns {Promise<void>}
 */
export function buildPart(name) {
  const { title, inputs, outputs, work } = PARTS[name];
  return refresh(join(STATE, name), {
    inputs: () => digest(ROOT, [...SHARED_INPUTS, ...inputs]),
    outputs: () => digest(DIST, outputs()),
    work: () => {
      announce(`building ${title}`);
      return work();
    },
  });
}
