import { offeredScriptsOf } from "../claims/offered-scripts.ts";
import { codeReceipt } from "../evidence/code-receipt.ts";
import { type ScriptLookUp, scriptLookUps } from "../evidence/commands/look-ups.ts";
import type { Manifest } from "../evidence/commands/toolchain.ts";
import type { ScriptWitness } from "../evidence/commands/witness.ts";
import { foreignFiles } from "../evidence/paths/foreign-files.ts";
import type { CodeReceipt } from "../report/types.ts";
import { listOf } from "../text/wording.ts";
import { folderOf } from "../tree/paths.ts";
import { cite, type Draft, defineCheck, type Verdict } from "./check.ts";

const SAMPLE_FOLDER = /(?:^|\/)(?:tests?|examples?|samples?)\//;

/** A text that is written for any project runs these. */
const STOCK_SCRIPT = /^(?:test|dev|build|start|lint)$/;

type Grounds = Pick<Draft, "severity" | "message" | "proof">;

/** Points at a script of a similar name where there is one, since that is often what was meant. */
function proofFrom({ path, text, names }: Manifest, name: string): CodeReceipt {
  const stem = (script: string): string | undefined => script.split(/[:-]/)[0];
  const similar = names.find((script) => stem(script) === stem(name)) ?? "";
  const key = new RegExp(`(?<=^[ \\t]{0,20}"?|[{,] ?")${similar.replace(/\W/g, "\\$&")}(?="? ?[:=])`, "m");
  const start = similar ? text.search(key) : -1;
  if (start !== -1) return codeReceipt(path, text, { start, end: start + similar.length });
  const shown = names.filter((script) => !script.startsWith("."));
  return { source: "code", file: path, quote: shown.length > 0 ? `defines ${listOf(shown, 8)}` : "defines none" };
}

function seenByGit({ reference: { name, noun }, status }: ScriptLookUp, witness: ScriptWitness): Grounds {
  const { path, commit, date, line, renamedTo } = witness;
  const fate = renamedTo ? `of ${path} was renamed to "${renamedTo}"` : `was removed from ${path}`;
  const what = line ? `The ${noun} "${name}" ${fate}` : `"${name}" needs ${path}, which was removed`;
  return {
    severity: status === "unknown" && !renamedTo ? "yellow" : "red",
    message: `${what} in ${commit.slice(0, 7)}`,
    proof: [{ source: "git", commit, date, quote: renamedTo ? `${name} → ${renamedTo}` : `removed ${line ?? path}` }],
  };
}

function neverSeen({ reference, status, manifest }: ScriptLookUp): Grounds | undefined {
  const { name, noun, isExample, statement } = reference;
  const { isProcedure, folder } = statement.file;
  // A procedure may be written for any project, and a sample's file for one that is not all here.
  const isSample = SAMPLE_FOLDER.test(folder) && folderOf(manifest?.path ?? "") !== folder;
  if (status === "unknown" || isExample || isProcedure || isSample) return undefined;
  if (offeredScriptsOf(statement.file).has(name)) return undefined;
  const severity = status === "absent" ? "red" : "yellow";
  if (!manifest || noun === "module")
    return {
      severity,
      message: `The project has no ${noun} ${noun === "file" ? "for " : ""}"${name}"`,
      proof: [{ source: "code", file: ".", quote: `has no ${name}` }],
    };
  return { severity, message: `${manifest.path} has no ${noun} "${name}"`, proof: [proofFrom(manifest, name)] };
}

/** Without `run` before it, a new name may be one of the package manager's own commands, or none that it takes. */
function replacementOf({
  reference: { statement, span, toolchain, isExample },
  witness,
}: ScriptLookUp): string | undefined {
  const name = witness?.renamedTo;
  const before = statement.text.slice(0, span.start - statement.start);
  const needsRun =
    (toolchain === "node" || toolchain === "composer") && (!name?.includes(":") || /\bnpm +$/.test(before));
  return isExample || (needsRun && !/\brun(?:-script)? +$/.test(before)) ? undefined : name;
}

export const missingScript = defineCheck({
  id: "missing-script",
  kind: "stale",
  finds: "A command that runs a script, target or task which the project does not define.",
  why: "The command fails, and the agent then improvises another or skips the step.",
  example: {
    flagged: {
      "CLAUDE.md": "Deploy with `pnpm run deploy:prod`.",
      "package.json": '{ "scripts": { "deploy": "./ship" } }',
    },
    clean: { "CLAUDE.md": "Add packages with `pnpm add`.", "package.json": '{ "scripts": { "deploy": "./ship" } }' },
  },
  needs: { lookUps: scriptLookUps, foreign: foreignFiles },
  run(_facts, { lookUps, foreign }) {
    return lookUps.map((lookUp): Verdict => {
      const { reference, status, manifest, witness } = lookUp;
      const { statement, span, name, toolchain } = reference;
      const { file } = statement;
      const subject = [toolchain, name];
      if (status === "found")
        return { confirmed: { file, span }, evidence: `${manifest?.path ?? "the project"} has it` };
      if (status === "supplied" || (foreign.has(file) && !witness)) return { unverified: subject };
      const grounds = witness ? seenByGit(lookUp, witness) : neverSeen(lookUp);
      if (!grounds) return { unverified: subject };
      const isStock = STOCK_SCRIPT.test(name) && (file.isProcedure || foreign.get(file)?.isGuide === true);
      const cites = [{ ...cite(statement, span), replacement: replacementOf(lookUp) }];
      return {
        ...grounds,
        ...(isStock && { severity: "info" }),
        subject,
        action: `Update the command in ${file.path}`,
        cites,
      };
    });
  },
});
