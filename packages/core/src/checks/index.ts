import type { Check } from "./check.ts";
import { deadImport } from "./dead-import.ts";
import { deadPath } from "./dead-path.ts";
import { differingValues } from "./differing-values.ts";
import { missingScript } from "./missing-script.ts";
import { noteAgainstInstruction } from "./note-against-instruction.ts";
import { opposedStances } from "./opposed-stances.ts";
import { restatedFact } from "./restated-fact.ts";
import { spellingVariants } from "./spelling-variants.ts";
import { startupSize } from "./startup-size.ts";
import { unusedIgnore } from "./unused-ignore.ts";

export const CHECKS: readonly Check[] = [
  deadPath,
  deadImport,
  missingScript,

  noteAgainstInstruction,
  opposedStances,
  differingValues,
  restatedFact,
  spellingVariants,

  startupSize,

  unusedIgnore,
];
