import { bareVerification } from "./bare-verification.ts";
import type { Check } from "./check.ts";
import { deadAnchor } from "./dead-anchor.ts";
import { deadCommit } from "./dead-commit.ts";
import { deadDependency } from "./dead-dependency.ts";
import { deadEnvVar } from "./dead-env-var.ts";
import { deadGlob } from "./dead-glob.ts";
import { deadHomePath } from "./dead-home-path.ts";
import { deadHook } from "./dead-hook.ts";
import { deadImport } from "./dead-import.ts";
import { deadPath } from "./dead-path.ts";
import { deadPointer } from "./dead-pointer.ts";
import { deadSymbol } from "./dead-symbol.ts";
import { deadWikilink } from "./dead-wikilink.ts";
import { deepImport } from "./deep-import.ts";
import { differingValues } from "./differing-values.ts";
import { exposedSecret } from "./exposed-secret.ts";
import { fadedNote } from "./faded-note.ts";
import { failedProbe } from "./failed-probe.ts";
import { finishedWork } from "./finished-work.ts";
import { flattenedLink } from "./flattened-link.ts";
import { formerName } from "./former-name.ts";
import { hiddenFile } from "./hidden-file.ts";
import { ignoredScope } from "./ignored-scope.ts";
import { importCycle } from "./import-cycle.ts";
import { invisibleText } from "./invisible-text.ts";
import { laggingState } from "./lagging-state.ts";
import { loadedTwice } from "./loaded-twice.ts";
import { malformedValue } from "./malformed-value.ts";
import { misplacedSymbol } from "./misplaced-symbol.ts";
import { missingScript } from "./missing-script.ts";
import { moduleDependency } from "./module-dependency.ts";
import { movedLine } from "./moved-line.ts";
import { nearLimit } from "./near-limit.ts";
import { noteAgainstInstruction } from "./note-against-instruction.ts";
import { openDeferral } from "./open-deferral.ts";
import { opposedStances } from "./opposed-stances.ts";
import { otherProject } from "./other-project.ts";
import { plantedInstruction } from "./planted-instruction.ts";
import { repeatedManifest } from "./repeated-manifest.ts";
import { restatedFact } from "./restated-fact.ts";
import { settledClaim } from "./settled-claim.ts";
import { spellingVariants } from "./spelling-variants.ts";
import { startupSize } from "./startup-size.ts";
import { truncatedFile } from "./truncated-file.ts";
import { twinFiles } from "./twin-files.ts";
import { unbackedClaim } from "./unbacked-claim.ts";
import { unlistedNote } from "./unlisted-note.ts";
import { unusedIgnore } from "./unused-ignore.ts";
import { wrongAbsence } from "./wrong-absence.ts";
import { wrongArithmetic } from "./wrong-arithmetic.ts";
import { wrongCount } from "./wrong-count.ts";
import { wrongExtension } from "./wrong-extension.ts";
import { wrongPackageManager } from "./wrong-package-manager.ts";
import { wrongPort } from "./wrong-port.ts";
import { wrongStyle } from "./wrong-style.ts";
import { wrongVersion } from "./wrong-version.ts";

export const CHECKS: readonly Check[] = [
  deadPath,
  deadImport,
  deadAnchor,
  deadHook,
  deadHomePath,
  missingScript,
  deadSymbol,
  deadEnvVar,
  misplacedSymbol,
  moduleDependency,
  wrongVersion,
  deadDependency,
  wrongPackageManager,
  wrongStyle,
  wrongPort,
  wrongAbsence,
  wrongCount,
  movedLine,
  failedProbe,
  otherProject,

  noteAgainstInstruction,
  opposedStances,
  settledClaim,
  differingValues,
  finishedWork,
  unbackedClaim,
  deadPointer,
  restatedFact,
  repeatedManifest,
  twinFiles,
  spellingVariants,
  formerName,

  truncatedFile,
  nearLimit,
  hiddenFile,
  flattenedLink,
  ignoredScope,
  wrongExtension,
  deadGlob,
  importCycle,
  deepImport,
  loadedTwice,
  startupSize,
  unlistedNote,
  deadWikilink,
  laggingState,

  exposedSecret,
  invisibleText,
  plantedInstruction,

  malformedValue,
  wrongArithmetic,
  deadCommit,
  fadedNote,
  openDeferral,
  bareVerification,
  unusedIgnore,
];

export function isSecurityCheck(id: string): boolean {
  return CHECKS.some((check) => check.id === id && check.kind === "security");
}
