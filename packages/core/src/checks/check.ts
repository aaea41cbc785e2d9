import type { Claims } from "../claims/claim.ts";
import type { Config, ConfigLayer, Level } from "../config/config.ts";
import type { EvidenceSource } from "../evidence/source.ts";
import type { LedgerEntry } from "../ledger/entry.ts";
import type { LoadModel } from "../load/model.ts";
import { documentOf } from "../parse/document.ts";
import type { Ignore } from "../parse/ignores.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Spelling } from "../report/snapshot-types.ts";
import type { CodeReceipt, GitReceipt, Kind, Severity } from "../report/types.ts";
import { type Span, trim } from "../text/span.ts";
import { oneLine } from "../text/wording.ts";
import type { FileMap } from "../tree/map-tree.ts";

/** All that is known from the pile alone. */
export interface Facts extends Claims {
  files: PileFile[];
  /** What the `security` checks read: also scripts, hooks, and what the project left out of its pile. */
  rawFiles: PileFile[];
  statements: Statement[];
  load: LoadModel;
  config: Config;
  /** YYYY-MM-DD */
  today: string;
  /** The entries in force, oldest first. Known only to saved runs. */
  ledger?: LedgerEntry[] | undefined;
  /** From stored history, and so in saved runs only: the day on which each note's digest was first seen. */
  firstSeen?: ReadonlyMap<string, string> | undefined;
  /** Known only to a check that `readsConfirmed`. */
  confirmed?: Confirmed[];
  /** Known only to the check that runs last. */
  unusedIgnores?: { file: PileFile; ignore: Ignore }[];
}

/** Words of the pile that a finding rests on. */
export interface Cite {
  file: PileFile;
  /** The disputed words. */
  span: Span;
  /** What is quoted around them. */
  within: Span;
  /** What they claim, normalised. A decision on the finding holds for as long as this stays the same. */
  claim: string;
  /** What the evidence proves should stand in place of the disputed words. */
  replacement?: string | undefined;
}

/** A finding before it is fingerprinted, masked and sorted. Drafts of one check with one subject become one finding. */
export interface Draft {
  /** The cause and its scope. No line numbers, wording, member lists or absolute paths. */
  subject: string[];
  severity: Severity;
  message: string;
  /** Opens with a verb. */
  action: string;
  cites: Cite[];
  proof?: (CodeReceipt | GitReceipt)[];
  spellings?: Spelling[];
}

/** A cause that this audit could neither prove nor rule out. It is not reported, and does not count as fixed. */
export interface Unverified {
  unverified: Draft["subject"];
}

/** A claim that the repository bears out. */
export interface Confirmed {
  confirmed: Pick<Cite, "file" | "span">;
  /** In a few words, such as "package.json defines it". */
  evidence: string;
}

export type Verdict = Draft | Unverified | Confirmed;

export interface Check<Evidence = Record<string, unknown>> {
  id: string;
  kind: Kind;
  /** Unless the configuration sets another. Without one it is "on". */
  level?: Level;
  /** One sentence on what it reports. */
  finds: string;
  /** One sentence on why that matters. */
  why: string;
  /** A small project that it reports, and a near miss that it does not. The docs show them and the tests run them. */
  example: {
    flagged: FileMap;
    clean: FileMap;
    userSettings?: ConfigLayer;
    ledger?: LedgerEntry[];
    inRepository?: true;
    /** The commit before either. */
    earlier?: FileMap;
  };
  /** What it must know of the repository. The engine fetches this first, so that `run` stays pure. */
  needs?: { [Name in keyof Evidence]: EvidenceSource<Evidence[Name]> };
  /** Under `--no-code` it runs with no evidence, where others that need some are left out. */
  runsWithoutCode?: true;
  /** It runs after the others, and is told which claims they confirmed. */
  readsConfirmed?: true;
  run(facts: Facts, evidence: Evidence): Verdict[];
}

export function defineCheck<Evidence extends Record<string, unknown>>(check: Check<Evidence>): Check {
  return check;
}

export function wordsAt(file: PileFile, { start, end }: Span): string {
  return oneLine(file.text.slice(start, end));
}

export function cite(
  statement: Statement,
  span: Span = statement,
  claim = wordsAt(statement.file, span).toLowerCase(),
): Cite {
  return { file: statement.file, span: { start: span.start, end: span.end }, within: statement, claim };
}

/** For words that are no statement's: a comment, frontmatter, or a file as a whole. */
export function citeLines(file: PileFile, span: Span, claim = wordsAt(file, span).toLowerCase()): Cite {
  const { lines } = documentOf(file);
  const { line, endLine } = lines.position(span);
  return {
    file,
    span: { start: span.start, end: span.end },
    within: trim(file.text, lines.between(line, endLine)),
    claim,
  };
}

/** The first line that has any words, to stand for the whole file. */
export function citeFile(file: PileFile): Cite {
  const { frontmatter, lines } = documentOf(file);
  const { start } = trim(file.text, { start: frontmatter.end, end: file.text.length });
  const line = lines.span(start < file.text.length ? lines.lineAt(start) : 1);
  return citeLines(file, trim(file.text, line), "the whole file");
}
