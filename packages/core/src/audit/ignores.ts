import type { Facts } from "../checks/check.ts";
import { documentOf } from "../parse/document.ts";
import type { Ignore } from "../parse/ignores.ts";
import type { PileFile } from "../pile/pile.ts";
import { overlaps } from "../text/span.ts";
import type { Result } from "./audit.ts";

function ignoresOn({ check, cites }: Result): Ignore[] {
  // Whoever planted an instruction could plant the comment too.
  if (check.kind === "security") return [];
  return cites.flatMap(({ file, span }) =>
    documentOf(file).ignores.filter(
      (ignore) => (ignore.check ?? check.id) === check.id && overlaps(ignore.silences, span),
    ),
  );
}

/** `idleChecks` did not run, so a comment that may be meant for one of them is not known to be unused. */
export function applyIgnores(
  results: readonly Result[],
  files: readonly PileFile[],
  idleChecks: readonly string[],
): { kept: Result[]; unusedIgnores: NonNullable<Facts["unusedIgnores"]> } {
  const used = new Set(results.flatMap(ignoresOn));
  const wasTried = ({ check }: Ignore): boolean => (check ? !idleChecks.includes(check) : idleChecks.length === 0);
  return {
    kept: results.filter((result) => ignoresOn(result).length === 0),
    unusedIgnores: files.flatMap((file) =>
      documentOf(file)
        .ignores.filter((ignore) => !used.has(ignore) && wasTried(ignore))
        .map((ignore) => ({ file, ignore })),
    ),
  };
}
