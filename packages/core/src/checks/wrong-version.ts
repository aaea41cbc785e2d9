import { toolKey } from "../claims/code/tool-names.ts";
import { declarationReceipt } from "../evidence/stack/manifests.ts";
import { type ComparedVersion, comparedVersions } from "../evidence/stack/versions.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

function verdictOn({ mention, subject: name, comparison }: ComparedVersion): Verdict {
  const { statement, span, version, isMinimum, isDeclared } = mention;
  const subject = [toolKey(name), statement.file.folder];
  if (!comparison) return { unverified: subject };
  const { agrees, declared, correction, isFarOff } = comparison;
  const { path } = declared.manifest;
  if (agrees) return { confirmed: { file: statement.file, span }, evidence: `${path} has ${declared.version}` };
  // This machine is no proof of what the project needs.
  const isProved = declared.role !== "installed";
  return {
    subject,
    severity: isProved && isFarOff && isDeclared ? "red" : "yellow",
    message: `${path} has ${name} ${declared.version}, not ${version}${isMinimum ? " or later" : ""}`,
    action: `Update the version in ${statement.file.path}`,
    cites: [{ ...cite(statement, span), replacement: isProved && isDeclared ? correction : undefined }],
    proof: [declarationReceipt(declared)],
  };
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
  needs: { versions: comparedVersions },
  run: (_facts, { versions }) => versions.map(verdictOn),
});
