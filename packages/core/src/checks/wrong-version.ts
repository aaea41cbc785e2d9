import { toolKey } from "../claims/code/tool-names.ts";
import type { VersionMention } from "../claims/code/versions.ts";
import { birthReceipt } from "../evidence/since/births.ts";
import { type OvertakenVersion, overtakenVersions } from "../evidence/since/versions.ts";
import { declarationReceipt } from "../evidence/stack/manifests.ts";
import type { Comparison } from "../evidence/stack/ranges.ts";
import { type ComparedVersion, comparedVersions } from "../evidence/stack/versions.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

/** Text falls behind the code. What is ahead of it may be a note's next major release, or the number of something else. */
function isWeak(
  { isAside, isAsserted, version, statement }: VersionMention,
  { isAhead, declared }: Comparison,
): boolean {
  if (isAside) return true;
  if (!isAhead || isAsserted) return false;
  const isInNotesList = statement.file.role !== "instruction" && statement.kind !== "sentence";
  return declared.role === "locked" || (isInNotesList && /^\d+(?:\.0)?$/.test(version));
}

function verdictOn({ mention, subject: name, comparison }: ComparedVersion): Verdict {
  const { statement, span, version, isMinimum, isDeclared } = mention;
  const subject = [toolKey(name), statement.file.folder];
  if (!comparison) return { unverified: subject };
  const { agrees, declared, correction, isFarOff, isAhead } = comparison;
  const { path } = declared.manifest;
  if (agrees) return { confirmed: { file: statement.file, span }, evidence: `${path} has ${declared.version}` };
  if (isWeak(mention, comparison)) return { unverified: subject };
  // This machine is no proof of what the project needs.
  const isProved = declared.role !== "installed";
  const isSure = isProved && isFarOff && isDeclared && !isAhead;
  return {
    subject,
    // In running text, a number that is ahead is mostly one machine's, a schema's or a warning.
    severity: isAhead && !isDeclared && statement.kind === "sentence" ? "info" : isSure ? "red" : "yellow",
    message: `${path} has ${name} ${declared.version}, not ${version}${isMinimum ? " or later" : ""}`,
    action: `Update the version in ${statement.file.path}`,
    cites: [{ ...cite(statement, span), replacement: isProved && isDeclared ? correction : undefined }],
    proof: [declarationReceipt(declared)],
  };
}

function verdictSince(overtaken: OvertakenVersion): Verdict {
  const verdict = verdictOn(overtaken);
  if (!("cites" in verdict)) return verdict;
  const { birth, subject, mention } = overtaken;
  const proof = [...(verdict.proof ?? []), birthReceipt(birth, `${subject} was at ${mention.version}`)];
  return { ...verdict, severity: "yellow", proof };
}

const MANIFEST = { "package.json": '{ "dependencies": { "react": "^19.1.0" } }' };

export const wrongVersion = defineCheck({
  id: "wrong-version",
  kind: "stale",
  finds: "A version of a runtime, library or service that the project's manifests rule out.",
  why: "An agent writes code for the version that it was told of.",
  example: {
    flagged: { "CLAUDE.md": "The app uses React 17.", ...MANIFEST },
    clean: { "CLAUDE.md": "The app uses React 18 or later.", ...MANIFEST },
  },
  needs: { versions: comparedVersions, overtaken: overtakenVersions },
  run: (_facts, { versions, overtaken }) => [...versions.map(verdictOn), ...overtaken.map(verdictSince)],
});
