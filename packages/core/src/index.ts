// What the server may use of the engine. The package that users import exports far less.

export type { Audit } from "./audit/audit.ts";
export { auditFolder, type FolderOptions, hasPile, resolveProjectFolder } from "./audit/audit-folder.ts";
export { ENGINE_VERSION, toSnapshot } from "./audit/snapshot.ts";
export { onlyKinds } from "./config/only-kinds.ts";
export { codeOf, InputError, messageOf } from "./errors.ts";
export { runGit } from "./git/run-git.ts";
export { absolutePathOf } from "./pile/machine.ts";
export { renderJson } from "./report/json.ts";
export { isWorse, KINDS, SEVERITIES } from "./report/kinds.ts";
export { renderScorecard } from "./report/scorecard.ts";
export type * from "./report/snapshot-types.ts";
export type * from "./report/types.ts";
export { compareProjects, type ProjectClaims } from "./shared/compare.ts";
export { printable } from "./text/printable.ts";
