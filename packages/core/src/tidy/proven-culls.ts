import type { Audit } from "../audit/audit.ts";
import type { Cite } from "../checks/check.ts";
import { statementAt } from "../edits/entries.ts";
import { dropping, placeOf } from "../edits/fixes/sides.ts";
import { codeSpans, links } from "../parse/inline.ts";
import type { PileFile } from "../pile/pile.ts";
import type { Finding } from "../report/types.ts";
import { overlaps, shift } from "../text/span.ts";
import { isWithin } from "../tree/paths.ts";
import { type Proposal, propose } from "./proposal.ts";
import { lostFrom } from "./rewrite-gate.ts";

type Found = Audit["results"][number];

function evidenceOf({ receipts }: Finding): string | null {
  const receipt = receipts.find(({ source }) => source === "code" || source === "git");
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

function restatedCopies({ finding, result: { cites } }: Found): Proposal[] {
  if (finding.kind !== "restatement") return [];
  const grounds = { operation: "cull", rung: "covered" } as const;
  const instructionsFirst = cites.toSorted(
    (a, b) => Number(b.file.role === "instruction") - Number(a.file.role === "instruction"),
  );
  return instructionsFirst.toReversed().flatMap((copy) => {
    const change = dropping(copy);
    const said = statementAt(copy)?.text ?? "";
    const keeper = instructionsFirst.find(
      (other) =>
        other !== copy &&
        isLoadedWith(other.file, copy.file) &&
        lostFrom(said, statementAt(other)?.text ?? "").length === 0,
    );
    if (!change || !keeper) return [];
    const evidence = `${placeOf(keeper)}: ${statementAt(keeper)?.text}`;
    return propose(change, { ...grounds, reason: `${keeper.file.path} says the same.`, evidence, cover: keeper });
  });
}

/** The deletions that the audit's findings prove. */
export function provenCulls(results: readonly Found[]): Proposal[] {
  return [...results.flatMap(deadEntries), ...results.flatMap(restatedCopies)];
}
