import type { Report, Snapshot, TrackedFinding } from "@pilecheck/core";
import { KINDS } from "@pilecheck/core/report/kinds";

export interface FindingSketch extends Partial<TrackedFinding> {
  /** One pile receipt each, as [file, claim]. */
  claims?: [string, string][];
  line?: number;
}

export function findingOf(name: string, sketch: FindingSketch = {}): TrackedFinding {
  const { claims = [["CLAUDE.md", name]], line = 1, ...rest } = sketch;
  return {
    fingerprint: name,
    kind: "stale",
    check: "dead-path",
    severity: "red",
    via: "offline",
    message: `${name} is gone`,
    action: "Update the path",
    receipts: claims.map(([file, quote]) => ({
      ...{ source: "instruction", file, quote, mark: [0, quote.length] },
      ...{ line, column: 1, endLine: line, endColumn: quote.length + 1 },
    })),
    claimKeys: claims.map(([file, claim]) => ({ file, claim })),
    excerpts: claims.map(([, text]) => ({ firstLine: line, text, mark: [0, text.length] })),
    userLevel: false,
    ...rest,
  };
}

export interface SnapshotSketch extends Partial<Omit<Snapshot, "report">>, Partial<Pick<Report, "skipped" | "status">> {
  files?: string[];
}

export function snapshotOf(findings: TrackedFinding[], sketch: SnapshotSketch = {}): Snapshot {
  const { files = ["CLAUDE.md", "AGENTS.md", "~/.claude/CLAUDE.md"], skipped = [], status = "ok", ...rest } = sketch;
  const summary = Object.fromEntries(KINDS.map((kind) => [kind, findings.filter((one) => one.kind === kind).length]));
  return {
    report: {
      ...{ schemaVersion: 1, status, project: "/project", claims: findings.length, skipped },
      summary: summary as Report["summary"],
      files: files.map((path) => ({ path, role: "instruction", bytes: 100, claims: 1 })),
    },
    findings,
    clusters: [],
    sharedClaims: [],
    texts: [],
    checksRun: ["dead-path"],
    unverified: [],
    engineVersion: "1",
    branch: "main",
    commit: "1a2b3c4",
    ...rest,
  };
}
