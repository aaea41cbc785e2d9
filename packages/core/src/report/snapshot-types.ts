import type { Finding, PileReceipt, Report } from "./types.ts";

/** A receipt's whole lines among their neighbours, with secrets masked. */
export interface Excerpt {
  /** The number of the first line of `text`. */
  firstLine: number;
  text: string;
  /** The disputed words within `text`. */
  mark: [number, number];
}

/** One pile receipt as a decision remembers it: it survives moved lines, but not a changed value. */
export interface ClaimKey {
  file: string;
  claim: string;
}

export interface TrackedFinding extends Finding {
  claimKeys: ClaimKey[];
  /** One for each receipt, or null where there is no text around it. */
  excerpts: (Excerpt | null)[];
  /** It lies wholly in user-level files, so it is the same finding in every project. */
  userLevel: boolean;
}

export interface Spelling {
  text: string;
  count: number;
  places: { file: string; line: number }[];
  /** Whether the code spells it so. Absent when the code was not searched. */
  inCode?: boolean | undefined;
}

export interface NameCluster {
  /** Of the cluster's finding. */
  fingerprint: string;
  /** The most used first. */
  spellings: Spelling[];
}

export type Grade = "verified" | "stated" | "doubtful";

export interface ShownClaim {
  line: number;
  /** What it is a claim of, such as "path" or "has-version". */
  type: string;
  words: string;
  grade: Grade;
  /** What bears it out, or what puts it in doubt. */
  evidence: string | null;
  /** The fingerprint of the finding that refutes it. */
  refutedBy?: string;
}

/** A file of the pile with its secrets masked, and the claims that were read from it. */
export interface PileText {
  path: string;
  text: string;
  claims: ShownClaim[];
}

/** What a project says of a host, a shared service or the user. Equal `thing` and `aspect` must have one `value`. */
export interface SharedClaim {
  thing: string;
  aspect: string;
  value: string;
  /** The values are yes and no, so a difference is a contradiction. */
  isStance: boolean;
  receipt: PileReceipt;
  excerpt: Excerpt;
}

/** What a saved run needs of an audit. Plain data, so that it can leave a worker thread. */
export interface Snapshot {
  report: Omit<Report, "findings">;
  findings: TrackedFinding[];
  clusters: NameCluster[];
  sharedClaims: SharedClaim[];
  texts: PileText[];
  /** Only these checks, on the report's files, can show that a finding is fixed. */
  checksRun: string[];
  /** The fingerprints of causes that could be neither proved nor ruled out, and so are not fixed. */
  unverified: string[];
  /** Only in these files can a run show that a model's finding is fixed. */
  modelFiles?: string[] | undefined;
  /** What the `security` checks read, which is more than the pile. */
  rawFiles?: string[];
  /** The texts of the notes that fade, by which later runs are told their age. */
  noteDigests?: string[];
  engineVersion: string;
  /** Null outside git, and on a detached HEAD. */
  branch: string | null;
  commit: string | null;
}
