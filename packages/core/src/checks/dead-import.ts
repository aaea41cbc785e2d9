import { memoize } from "../collections.ts";
import { fileIndex } from "../evidence/file-index.ts";
import { deadImports } from "../evidence/paths/imports.ts";
import { tailOf } from "../evidence/paths/readings.ts";
import { respellFrom } from "../evidence/paths/respell.ts";
import type { Import, PileFile } from "../pile/pile.ts";
import { allMatches } from "../text/matches.ts";
import { folderOf, joinPath, nameOf } from "../tree/paths.ts";
import { citeLines, defineCheck, type Verdict } from "./check.ts";
import { removalReceipt, removalWording } from "./removal-wording.ts";

/** "If `.ai/rules` does not exist, go on without it." */
const IF_ABSENT = /\bif `?@?([\w./-]{2,100}?)\/?`? (?:does(?: not|n't) exist|is (?:missing|absent)|exists)\b/gi;

const optionalPathsOf = memoize(({ text }: PileFile) => allMatches(text, IF_ABSENT).map(([, path]) => `${path}/`));

function allowsForAbsence(file: PileFile, { target }: Import): boolean {
  return optionalPathsOf(file).some((path) => `${target}/`.startsWith(path));
}

export const deadImport = defineCheck({
  id: "dead-import",
  kind: "stale",
  finds: "An `@path` import of a file that does not exist.",
  why: "The agent loads nothing in its place and says nothing, so the rules that it should bring are silently gone.",
  example: {
    flagged: { "CLAUDE.md": "Style rules: @docs/style.md" },
    clean: { "CLAUDE.md": "Mail ops@wren.test and mark it `@Cached`." },
  },
  needs: { dead: deadImports, index: fileIndex },
  run({ files }, { dead, index }) {
    const confirmed = files.flatMap((file) =>
      file.imports
        .filter(({ status }) => status === "found")
        .map(
          ({ start, end, path }): Verdict => ({
            confirmed: { file, span: { start, end } },
            evidence: `${path} exists`,
          }),
        ),
    );
    const judged = dead.map(({ file, named, path, removal }): Verdict => {
      // An ignored file is each developer's own, and a procedure may name what an earlier step writes.
      const readings = named.target.startsWith("..") ? [path] : [path, joinPath(named.target)];
      const isOwn = file.origin === "project" && readings.some((one) => index.isIgnored(one) || !index.isListed(one));
      // Cursor's editor writes a file's bare name after the @, wherever the file lies.
      const isMention = file.path.endsWith(".mdc") && index.endingIn(tailOf(named.target)).length > 0;
      if (isOwn || isMention || file.isProcedure || allowsForAbsence(file, named)) return { unverified: [path] };
      const real =
        removal?.renamedTo ?? index.named(nameOf(path)).find((other) => other.toLowerCase() === path.toLowerCase());
      const isPlain = file.origin === "project" && file.text[named.start - 1] === "@";
      const replacement = real && isPlain ? respellFrom(folderOf(file.path), real, named.target) : undefined;
      return {
        subject: [path],
        severity: "red",
        message: `${file.path} imports ${named.target}, which ${removal ? removalWording(removal) : "does not exist"}`,
        action: `Correct or remove the import in ${file.path}`,
        cites: [{ ...citeLines(file, named), replacement }],
        proof: removal ? [removalReceipt(removal)] : [],
      };
    });
    return [...confirmed, ...judged];
  },
});
