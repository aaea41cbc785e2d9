import type { Cite } from "../checks/check.ts";
import { CHECKS } from "../checks/index.ts";
import { uniqueBy } from "../collections.ts";
import { fadingNotes } from "../hygiene/decay.ts";
import { documentOf } from "../parse/document.ts";
import type { Excerpt, NameCluster, Snapshot, TrackedFinding } from "../report/snapshot-types.ts";
import { sharedClaimsOf } from "../shared/claims.ts";
import { maskedSlice } from "../text/secrets.ts";
import type { Audit } from "./audit.ts";
import { maskWording, secretsOf } from "./findings.ts";
import { pileTexts } from "./pile-texts.ts";
import { shortHash } from "./settle.ts";

/** Raise this when a change to the engine gives other findings for the same input. New checks count by themselves. */
const ENGINE_REVISION = 13;

export const ENGINE_VERSION = `${ENGINE_REVISION}-${shortHash(CHECKS.map(({ id }) => id)).slice(0, 6)}`;

const CONTEXT_LINES = 3;
const MAX_CONTEXT_LENGTH = 2000;

function excerptOf({ file, span }: Cite): Excerpt {
  const { lines } = documentOf(file);
  const { line, endLine } = lines.position(span);
  const around = lines.between(Math.max(line - CONTEXT_LINES, 1), Math.min(endLine + CONTEXT_LINES, lines.count));
  const start = Math.max(around.start, span.start - MAX_CONTEXT_LENGTH);
  const end = Math.max(Math.min(around.end, span.end + MAX_CONTEXT_LENGTH, file.text.trimEnd().length), span.end);
  return { firstLine: lines.lineAt(start), ...maskedSlice(file.text, secretsOf(file), { start, end }, span) };
}

function tracked({ finding, result: { cites } }: Audit["results"][number]): TrackedFinding {
  // Hashed, since a claim may hold a secret and these are stored.
  const claimKeys = cites.map(({ file, claim }) => ({ file: file.path, claim: shortHash([claim]) }));
  return {
    ...finding,
    claimKeys: uniqueBy(claimKeys, ({ file, claim }) => claim + file),
    excerpts: finding.receipts.map((_, at) => (cites[at] ? excerptOf(cites[at]) : null)),
    userLevel: cites.every(({ file }) => file.origin === "user"),
  };
}

function clustersOf({ finding, result: { spellings, cites } }: Audit["results"][number]): NameCluster[] {
  if (!spellings || finding.shadow) return [];
  const masked = spellings.map((spelling) => ({ ...spelling, text: maskWording(spelling.text, cites) }));
  return [{ fingerprint: finding.fingerprint, spellings: masked }];
}

export function toSnapshot(audit: Audit): Snapshot {
  const { results, checksRun, unverified, branch, commit } = audit;
  const { findings: _, ...report } = audit.report;
  return {
    report,
    findings: results.map(tracked),
    clusters: results.flatMap(clustersOf),
    sharedClaims: sharedClaimsOf(audit.facts, excerptOf),
    texts: pileTexts(audit),
    checksRun,
    unverified,
    modelFiles: audit.model?.filesRead,
    rawFiles: audit.facts.rawFiles.map(({ path }) => path),
    noteDigests: fadingNotes(audit.facts.files).map(({ digest }) => digest),
    engineVersion: ENGINE_VERSION,
    branch,
    commit,
  };
}
