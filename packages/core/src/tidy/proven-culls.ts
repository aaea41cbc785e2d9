import type { Audit } from "../audit/audit.ts";
import type { Cite } from "../checks/check.ts";
import { dropping, droppingStatement, placeOf, statementAt } from "../edits/entries.ts";
import { codeSpans, links } from "../parse/inline.ts";
import { isAccount, type Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { isProof } from "../report/receipts.ts";
import type { Finding } from "../report/types.ts";
import { common, termsOf } from "../similarity/terms.ts";
import { overlaps, shift } from "../text/span.ts";
import { isWithin } from "../tree/paths.ts";
import { type Proposal, propose } from "./proposal.ts";
import { lostFrom } from "./rewrite-gate.ts";
import { isTidied } from "./scan.ts";

type Found = Audit["results"][number];

const MIN_TERMS = 3;
const MIN_LIKENESS = 0.8;

function evidenceOf({ receipts }: Finding): string | null {
  const receipt = receipts.find(isProof);
  if (!receipt) return null;
  return `${receipt.source === "git" ? receipt.commit.slice(0, 7) : receipt.file}: ${receipt.quote}`;
}

/** A line that opens with the dead name and names nothing else is about it, and about nothing else. */
function isOnlyAbout(cite: Cite): boolean {
  const statement = statementAt(cite);
  if (!statement || statement.kind === "sentence" || statement.kind === "code") return false;
  const span = shift(cite.span, -statement.start);
  const names = [...codeSpans(statement.text), ...links(statement.text)];
  const opening = Math.min(span.start, ...names.map(({ start }) => start));
  const isAlone = statement.kind === "row" || statement.block.end - statement.end < 2;
  return isAlone && !/\p{L}/u.test(statement.text.slice(0, opening)) && names.every((name) => overlaps(name, span));
}

function deadEntries({ finding, result: { cites } }: Found): Proposal[] {
  // What has moved should be followed, not forgotten.
  const hasMoved = cites.some(({ replacement }) => replacement) || evidenceOf(finding)?.includes("→");
  const wasRemoved = finding.receipts.some(({ source }) => source === "git");
  if (finding.kind !== "stale" || finding.severity !== "red" || hasMoved || !wasRemoved) return [];
  const grounds = { operation: "cull", rung: "cannot-happen", evidence: evidenceOf(finding) } as const;
  return cites.filter(isOnlyAbout).flatMap((cite) => {
    const change = dropping(cite);
    return change ? propose(change, { ...grounds, reason: `${finding.message}.` }) : [];
  });
}

/** Whoever loads the copy has loaded the keeper too, on any teammate's machine. */
export function isLoadedWith(keeper: PileFile, copy: PileFile): boolean {
  if (keeper === copy) return true;
  const isShared =
    keeper.origin === "project" ? copy.origin !== "user" && copy.origin !== "ancestor" : keeper.origin === copy.origin;
  const isPersonal = /\.local\./.test(keeper.path);
  const reachesAll = copy.agents.every((agent) => keeper.agents.includes(agent));
  return isShared && !isPersonal && reachesAll && keeper.loading === "start" && isWithin(keeper.folder, copy.folder);
}

/** A finding may pair statements that are only alike. A deletion takes one that says nothing of its own. */
function saysNoMore(copy: Statement, keeper: Statement): boolean {
  const [own, kept] = [termsOf(copy.text), termsOf(keeper.text)];
  const isCovered = common(own, kept).length === own.size && own.size >= Math.max(MIN_TERMS, kept.size * MIN_LIKENESS);
  return isCovered && lostFrom(copy.text, keeper.text).length === 0 && lostFrom(keeper.text, copy.text).length === 0;
}

/** A lead-in, a numbered step, a nested item or one sentence of several means something by its place. */
function standsAlone({ file, kind, text, block, start, end, parent }: Statement): boolean {
  const isWholeBlock = /^(?:[-*+] +)?$/.test(file.text.slice(block.start, start)) && block.end - end < 2;
  return (kind === "item" || kind === "sentence") && isWholeBlock && !parent && !/:\W*$/.test(text);
}

function restatedCopies({ finding, result: { cites } }: Found): Proposal[] {
  if (finding.kind !== "restatement") return [];
  const places = cites
    .flatMap((cite) => statementAt(cite) ?? [])
    .sort((a, b) => Number(b.file.role === "instruction") - Number(a.file.role === "instruction"));
  return places.toReversed().flatMap((copy) => {
    const change = isTidied(copy.file) && !isAccount(copy) && standsAlone(copy) && droppingStatement(copy);
    const keeper = places.find(
      (other) => other !== copy && isLoadedWith(other.file, copy.file) && saysNoMore(copy, other),
    );
    if (!change || !keeper) return [];
    const cover = { file: keeper.file, span: keeper };
    const [reason, evidence] = [`${keeper.file.path} says the same.`, `${placeOf(cover)}: ${keeper.text}`];
    return propose(change, { operation: "cull", rung: "covered", reason, evidence, cover });
  });
}

/** The deletions that the audit's findings prove. */
export function provenCulls(results: readonly Found[]): Proposal[] {
  return [...results.flatMap(deadEntries), ...results.flatMap(restatedCopies)];
}
