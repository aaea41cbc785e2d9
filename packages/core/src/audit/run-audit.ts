import type { Facts } from "../checks/check.ts";
import { CHECKS } from "../checks/index.ts";
import { entityResolver } from "../claims/entities.ts";
import { claimsOf } from "../claims/extract.ts";
import { compareText, groupBy, sum, uniqueBy } from "../collections.ts";
import type { Config } from "../config/config.ts";
import { messageOf } from "../errors.ts";
import { type Gathering, type Surroundings, startGathering } from "../evidence/source.ts";
import { modelLoad, rootLoads } from "../load/model.ts";
import type { ModelSetup } from "../model/model.ts";
import type { ModelOutcome } from "../model/pass.ts";
import { documentOf } from "../parse/document.ts";
import type { Candidate } from "../pile/candidate.ts";
import { gatherPile } from "../pile/gather.ts";
import type { Checkout } from "../pile/machine-candidates.ts";
import { KINDS } from "../report/kinds.ts";
import type { Finding, Report, Skipped } from "../report/types.ts";
import { gatherRawFiles } from "../security/raw-files.ts";
import { FileIndex } from "../tree/file-index.ts";
import type { Audit, Result } from "./audit.ts";
import { toFinding } from "./findings.ts";
import type { Readings } from "./readings.ts";
import { runChecks } from "./run-checks.ts";
import { settle, worstFirst } from "./settle.ts";

/** Everything that an audit depends on. The engine reaches for nothing by itself. */
export interface AuditInput extends Omit<Surroundings, "index"> {
  config: Config;
  now: Date;
  checkout?: (Checkout & Pick<Audit, "branch" | "commit">) | undefined;
  /** Files that the user added to the pile. */
  added?: Candidate[];
  /** False leaves out the checks that look at the repository. */
  code?: boolean | undefined;
  /** What the caller already knows to be unchecked. */
  skipped?: Skipped[];
  ledger?: Facts["ledger"];
  firstSeen?: Facts["firstSeen"];
  readings?: Readings | undefined;
  model?: ModelSetup | undefined;
}

export function summarise(findings: readonly Finding[], checksRun: readonly string[]): Report["summary"] {
  const counts = KINDS.map((kind) => {
    const ran = CHECKS.some((check) => check.kind === kind && checksRun.includes(check.id));
    const count = findings.filter((finding) => finding.kind === kind && !finding.shadow).length;
    return [kind, ran || count > 0 ? count : null];
  });
  return Object.fromEntries(counts) as Report["summary"];
}

/** Loaded only when it is asked for. If it breaks, the offline findings are still delivered. */
async function modelPass(
  offline: Result[],
  gathering: Gathering,
  code: boolean,
  setup: ModelSetup,
): Promise<ModelOutcome | undefined> {
  try {
    const { runModelPass } = await import("../model/pass.ts");
    const outcome = await runModelPass(offline, gathering, code, setup);
    for (const { what, why } of outcome.run.deferred) gathering.skip(what, why);
    return outcome;
  } catch (error) {
    gathering.skip("the model pass", `it failed: ${messageOf(error)}`);
    return undefined;
  }
}

export async function runAudit(input: AuditInput): Promise<Audit> {
  const { project, tree, history, machine, instruments, config, checkout, code = true } = input;
  const index = await FileIndex.of(tree);
  const pile = await gatherPile(input, index, (file) => input.readings?.intern(file) ?? file);
  const raw = await gatherRawFiles(pile, input, index);
  const resolve = entityResolver(config.aliases);
  const read = pile.files.map((file) => ({
    file,
    ...(input.readings?.claims(file, config, () => claimsOf(file, resolve)) ?? claimsOf(file, resolve)),
  }));
  const facts: Facts = {
    files: pile.files,
    rawFiles: raw.files,
    statements: pile.files.flatMap((file) => documentOf(file).statements),
    assertions: read.flatMap(({ assertions }) => assertions),
    references: read.flatMap(({ references }) => references),
    load: modelLoad(pile, { project, home: machine?.home }),
    config,
    ledger: input.ledger,
    firstSeen: input.firstSeen,
    today: input.now.toISOString().slice(0, 10),
  };

  const skipped = [...pile.skipped, ...raw.skipped, ...(input.skipped ?? [])];
  const gathering = startGathering({ project, tree, index, history, machine, instruments }, facts, (what, why) => {
    skipped.push({ what, why });
  });
  const { checksRun, checksFailed, unverified, confirmed, ...outcome } = await runChecks(gathering, code);
  const offline = settle(outcome.results);
  const deep = input.model && (await modelPass(offline, gathering, code, input.model));
  const isModelPartial = input.model !== undefined && deep?.run.deferred.length !== 0;
  const results = (deep?.results.toSorted(worstFirst) ?? offline).map((result) => ({
    result,
    finding: toFinding(result),
  }));
  const findings = results.map(({ finding }) => finding);
  const extracted = groupBy(deep?.claims ?? [], ({ statement }) => statement.file);
  const files = read.map(({ file, count }) => {
    const { path, role, bytes } = file;
    return { path, role, bytes, claims: count + (extracted.get(file)?.length ?? 0) };
  });

  const report: Report = {
    schemaVersion: 1,
    status: checksFailed.length > 0 || isModelPartial ? "partial" : "ok",
    project,
    files: files,
    claims: sum(files.map(({ claims }) => claims)),
    agents: rootLoads(facts.load),
    summary: summarise(findings, checksRun),
    skipped: uniqueBy(skipped, ({ what, why }) => `${what}\n${why}`).sort(
      (a, b) => compareText(a.what, b.what) || compareText(a.why, b.why),
    ),
    ...(deep && { model: deep.run.usage }),
    findings,
  };
  return {
    report,
    facts,
    results,
    checksRun,
    checksFailed,
    unverified,
    confirmed,
    model: deep?.run,
    branch: checkout?.branch ?? null,
    commit: checkout?.commit ?? null,
  };
}
