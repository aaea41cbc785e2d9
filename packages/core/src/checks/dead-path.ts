import { awaitedIn } from "../claims/awaited.ts";
import { wordsAround } from "../claims/code/statements.ts";
import { isFileName } from "../claims/references/path-shapes.ts";
import { fileIndex } from "../evidence/file-index.ts";
import { type Home, trueHomes } from "../evidence/homes.ts";
import { gainOf } from "../evidence/late-lines.ts";
import { loosePathAges } from "../evidence/paths/ages.ts";
import { isPastKnown, unwitnessedPaths } from "../evidence/paths/belonging.ts";
import { designedFolders } from "../evidence/paths/designed.ts";
import { foreignFiles } from "../evidence/paths/foreign-files.ts";
import { type LookUp, missingPart, pathLookUps } from "../evidence/paths/look-ups.ts";
import { type MissingPath, missingPaths } from "../evidence/paths/missing.ts";
import { inOtherCase, nearMiss } from "../evidence/paths/near-misses.ts";
import { overtakenPaths } from "../evidence/paths/overtaken.ts";
import { respell } from "../evidence/paths/respell.ts";
import { isMeantAsPath } from "../evidence/paths/signs.ts";
import { spelledOutPaths } from "../evidence/paths/spelled-out.ts";
import { isOftenOfThePast } from "../evidence/paths/weight-removed.ts";
import { isOftenNoMistake } from "../evidence/paths/weight-unseen.ts";
import type { Witness } from "../evidence/paths/witness.ts";
import type { Gain } from "../git/history.ts";
import { isMainInstruction } from "../pile/traits.ts";
import type { Span } from "../text/span.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { folderOf, nameOf } from "../tree/paths.ts";
import { type Cite, cite, type Draft, defineCheck, type Verdict } from "./check.ts";
import { removalReceipt, removalWording } from "./removal-wording.ts";

type Grounds = Pick<Draft, "severity" | "message" | "proof"> & Pick<Cite, "replacement">;

/** A program may write such a file again, though git no longer keeps it. */
const DATA = /\.(?:jsonl?|csv|txt)$/;

function seenByGit(entry: LookUp, witness: Witness, gain: Gain | undefined, index: FileIndex): Grounds {
  const { reference, status } = entry;
  const { removal, base, isCertain } = witness;
  const { path, renamedTo } = removal;
  const isSure = isCertain && !reference.isExample && !reference.isUnread && !reference.statement.file.isProcedure;
  // A file that became a folder was split, and git pairs it with just one of the parts.
  const wasSplit = index.isFolder(path.replace(/\.\w+$/, ""));
  const isReachable = status === "elsewhere" && reference.form !== "link";
  const what = status === "found" ? `Nothing matches ${reference.path}${reference.glob} since ${path}` : path;
  const isProved = isSure && !gain && !isReachable && (renamedTo || !DATA.test(path));
  return {
    severity: isOftenOfThePast(entry, removal, gain, index) ? "info" : isProved ? "red" : "yellow",
    message: `${what} ${removalWording(removal)}`,
    proof: [removalReceipt(removal)],
    replacement:
      renamedTo && isSure && !gain && !wasSplit ? respell(reference, { base, from: path, to: renamedTo }) : undefined,
  };
}

function livesElsewhere({ reference: { path } }: LookUp, { name, receipt }: Home): Grounds {
  return { severity: "red", message: `The code has ${name} in ${receipt.file}, not in ${path}`, proof: [receipt] };
}

/** A command or a note is named after what it is about, as `changelog.md` is after `CHANGELOG.md`, and a title after its file. */
function isNamesake({ path, form, statement: { file, kind } }: LookUp["reference"], real: string): boolean {
  const isSibling = folderOf(real) === folderOf(file.path) && !isMainInstruction(file);
  return (
    real === file.path ||
    (kind === "heading" && file.path.endsWith(real)) ||
    (isSibling && form !== "link" && /^[A-Z_-]+\.md$/.test(path))
  );
}

/** A sentence opens with a capital, whatever its first word. */
function opensSentence({ path, form, statement, span }: LookUp["reference"], real: string): boolean {
  const isFirst = form === "prose" && !/\w/.test(statement.text.slice(0, span.start - statement.start));
  return isFirst && real.endsWith(path.charAt(0).toLowerCase() + path.slice(1));
}

function spelledOtherwise(entry: LookUp, index: FileIndex): Grounds | undefined {
  const { reference, readings } = entry;
  // A lone folder, such as `App/`, may be one outside the project that only shares a word with one in it.
  const isLoneFolder = reference.form !== "link" && reference.form !== "diagram" && /^[^/.]+\/?$/.test(reference.path);
  // "The `claude.md` files" are a kind.
  const isKind = /^`? files\b/.test(wordsAround(reference)[1]);
  const real = !isLoneFolder && !isKind && isMeantAsPath(entry) && inOtherCase(entry, index);
  if (!real || isNamesake(reference, real.path)) return undefined;
  const from = readings.find(({ base }) => base === real.base)?.path ?? "";
  return {
    severity: opensSentence(reference, real.path) ? "info" : "red",
    message: `${from} does not exist, but ${real.path} does: letter case counts`,
    proof: [{ source: "code", file: real.path, quote: real.path }],
    replacement: respell(reference, { base: real.base, from, to: real.path }),
  };
}

function neverSeen(entry: LookUp, isDoubtful: boolean, index: FileIndex): Grounds {
  const {
    path: written,
    form,
    statement: { file },
  } = entry.reference;
  const likeliest = entry.readings[0]?.path ?? written;
  const path = form === "diagram" || entry.status === "elsewhere" ? likeliest : written;
  const severity = form === "link" && !file.isProcedure ? "red" : "yellow";
  const near = nearMiss(entry, index);
  if (near)
    return {
      severity: isDoubtful && !isMainInstruction(file) ? "info" : severity,
      message: `${path} does not exist, but ${near} does`,
      proof: [{ source: "code", file: near, quote: near }],
    };
  const gone = missingPart(likeliest, index);
  const folder = file.origin === "memory" && form === "link" ? folderOf(file.path) : folderOf(gone);
  return {
    severity: isDoubtful ? "info" : severity,
    message: `${path} does not exist`,
    proof: [{ source: "code", file: folder || ".", quote: `has no ${nameOf(gone)}` }],
  };
}

function subjectOf({ witness, readings, reference }: MissingPath, index: FileIndex): string[] {
  return [missingPart(witness?.removal.path ?? readings[0]?.path ?? reference.path, index)];
}

function draftOf(entry: MissingPath, { replacement, ...grounds }: Grounds, index: FileIndex): Draft {
  const { statement, span, label } = entry.reference;
  // A link's text that repeats its target must change with it.
  const spans = label ? [span, label] : [span];
  const isWhole = (words: Span): boolean => words.end - words.start === span.end - span.start;
  return {
    ...grounds,
    subject: subjectOf(entry, index),
    action: `Update the path in ${statement.file.path}`,
    cites: spans.map((words) => ({ ...cite(statement, words), replacement: isWhole(words) ? replacement : undefined })),
  };
}

export const deadPath = defineCheck({
  id: "dead-path",
  kind: "stale",
  finds: "A path, link or line of a diagram that leads to no file or folder.",
  why: "An agent that is sent to a missing file searches for it, guesses, or creates it again.",
  example: {
    flagged: { "CLAUDE.md": "Edit `src/sonar.ts` to add a probe.", "src/radar.ts": "" },
    clean: { "CLAUDE.md": "We dropped `src/sonar.ts` in May.", "src/radar.ts": "" },
  },
  needs: {
    lookUps: pathLookUps,
    missing: missingPaths,
    unwitnessed: unwitnessedPaths,
    foreign: foreignFiles,
    homes: trueHomes,
    ages: loosePathAges,
    overtaken: overtakenPaths,
    designed: designedFolders,
    spelledOut: spelledOutPaths,
    isPastKnown,
    index: fileIndex,
  },
  run(facts, evidence) {
    const { lookUps, missing, unwitnessed, foreign, homes, ages, overtaken, designed, spelledOut, isPastKnown, index } =
      evidence;
    function groundsOf(entry: MissingPath): Grounds | undefined {
      if (entry.witness) return seenByGit(entry, entry.witness, gainOf(ages.get(entry)), index);
      if (foreign.has(entry.reference.statement.file)) return undefined;
      const home = homes.get(entry);
      if (home) return livesElsewhere(entry, home);
      const respelled = spelledOtherwise(entry, index);
      if (respelled || !unwitnessed.has(entry)) return respelled;
      const { reference } = entry;
      const isAwaited = isFileName(reference.path) && awaitedIn(facts)(nameOf(reference.path));
      return neverSeen(
        entry,
        isAwaited || designed.has(entry) || spelledOut.has(entry) || (isPastKnown && isOftenNoMistake(entry, index)),
        index,
      );
    }

    const dead = new Map(missing.map((entry) => [entry.reference, entry]));
    const hinted = overtaken.map((entry) => {
      const { severity, message, proof } = seenByGit(entry, entry.witness, undefined, index);
      return draftOf(entry, { severity: severity === "red" ? "yellow" : severity, message, proof }, index);
    });
    const claimed = lookUps.map((lookUp): Verdict => {
      const { reference, status, matches } = lookUp;
      const entry = dead.get(reference);
      const grounds = entry && groundsOf(entry);
      if (grounds) return draftOf(entry, grounds, index);
      if (entry || status === "hidden") return { unverified: subjectOf(entry ?? lookUp, index) };
      return {
        confirmed: { file: reference.statement.file, span: reference.span },
        evidence: `${matches[0] || reference.path} exists`,
      };
    });
    return [...claimed, ...hinted];
  },
});
