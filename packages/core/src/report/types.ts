// The report is a public contract: names and shapes may be added to, never changed.

export type Kind =
  | "stale"
  | "instruction-conflict"
  | "contradiction"
  | "disagreement"
  | "closed-but-open"
  | "rumor"
  | "restatement"
  | "name-cluster"
  | "load"
  | "hygiene"
  | "security";

/** Red is proved, yellow is likely, info is worth knowing and counts as no drift. */
export type Severity = "red" | "yellow" | "info";

export type Role = "instruction" | "note" | "log" | "state";

/** Lines and columns count from 1, in UTF-16 units, and the end is exclusive. */
export interface Position {
  line: number;
  column: number;
  endLine: number;
  endColumn: number;
}

/** Words of the pile. The position covers the disputed words, and `mark` finds them within the quote. */
export interface PileReceipt extends Position {
  source: "instruction" | "note";
  file: string;
  quote: string;
  mark: [number, number];
}

/** What the repository holds. It has no position when the evidence is a file or a folder as a whole. */
export interface CodeReceipt extends Partial<Position> {
  source: "code";
  file: string;
  quote: string;
  mark?: [number, number];
}

export interface GitReceipt {
  source: "git";
  commit: string;
  /** The commit's day, as YYYY-MM-DD. */
  date?: string;
  quote: string;
}

export type Receipt = PileReceipt | CodeReceipt | GitReceipt;

/** What the judge made of a finding. A confident false positive is also `shadow`, and so leaves the counts. */
export interface Judgement {
  verdict: "real" | "false-positive" | "ambiguous" | "unjudged";
  reason: string;
  /** The words of the files that the verdict rests on. */
  quote?: string;
  /** The judges that answered. */
  models: string[];
  /** On a finding that was red: whether judges of two model families answered. */
  crossVerified?: boolean;
}

export interface Finding {
  /** The same from run to run while the check, the subject and the scope are. */
  fingerprint: string;
  kind: Kind;
  check: string;
  severity: Severity;
  via: "offline" | "model";
  message: string;
  action: string;
  /** The first is a pile line to edit. */
  receipts: Receipt[];
  /** With `--since`: the part of the change that brought it about. */
  cause?: string;
  /** Recorded, but counted nowhere. */
  shadow?: true;
  /** The model whose reading it rests on. */
  model?: string;
  judgement?: Judgement;
}

export interface ReportFile {
  path: string;
  role: Role;
  bytes: number;
  claims: number;
}

/** What one agent loads when it starts. */
export interface AgentLoad {
  agent: string;
  name: string;
  files: number;
  bytes: number;
  estimatedTokens: number;
  /** What lies past its limits. */
  cutBytes: number;
  /** Files that it passes over because another exists. */
  hiddenFiles: number;
}

export interface ModelSpend {
  name: string;
  /** Retries and failures included. */
  calls: number;
  failed: number;
  /** Remembered replies, which cost no call. */
  cached: number;
  /** Estimated where a provider gives no count. */
  inputTokens: number;
  outputTokens: number;
  /** In US dollars, or null when no price is known. */
  cost: number | null;
}

export interface ModelUsage extends Omit<ModelSpend, "name"> {
  /** Claims, findings and verdicts that were thrown away because their quote is not in the file. */
  dropped: number;
  models: ModelSpend[];
}

export interface Skipped {
  what: string;
  why: string;
}

export interface Report {
  schemaVersion: 1;
  /** "partial" when something that was asked for failed or was deferred. */
  status: "ok" | "partial";
  project: string;
  files: ReportFile[];
  claims: number;
  /** For each agent in use, started in the project's root. A report that is rebuilt from a saved run lacks it. */
  agents?: AgentLoad[];
  /** Findings of each kind, or null when no check of that kind ran. */
  summary: Record<Kind, number | null>;
  skipped: Skipped[];
  /** With `--since`: the merge base, and how many findings are left out because it had them too. */
  since?: { base: string; earlierFindings: number };
  /** Only when a model took part. */
  model?: ModelUsage;
  findings: Finding[];
}
