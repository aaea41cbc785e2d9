// What a client of the REST API may import: types only, derived from the routes' schemas.
import type * as z from "zod";
import type { change } from "./schemas/changes.ts";
import type { checkup, trial, trialBody } from "./schemas/checkup.ts";
import type { cluster } from "./schemas/clusters.ts";
import type { apiError, health, kind, severity } from "./schemas/common.ts";
import type { edit, findingFixes, hunk, preview } from "./schemas/edits.ts";
import type { decisionBody, finding, findingDetail, historyEntry, state } from "./schemas/findings.ts";
import type {
  agentLoad,
  attachmentBody,
  load,
  loadedFile,
  memoryFolders,
  textPart,
  textQuery,
} from "./schemas/load.ts";
import type * as models from "./schemas/models.ts";
import type { counts, project, projectBody } from "./schemas/projects.ts";
import type { queue, queueEvidence, queueItem } from "./schemas/queue.ts";
import type { excerpt, receipt } from "./schemas/receipts.ts";
import type { reportFile, run, skipped } from "./schemas/runs.ts";
import type { tidy } from "./schemas/tidy.ts";
import type { trendWeek } from "./schemas/trend.ts";
import type * as trust from "./schemas/trust.ts";
import type * as views from "./schemas/views.ts";

export interface List<Item> {
  items: Item[];
  total: number;
}

export type ApiError = z.infer<typeof apiError>;
export type Health = z.infer<typeof health>;
export type Kind = z.infer<typeof kind>;
export type Severity = z.infer<typeof severity>;
export type State = z.infer<typeof state>;

/** GET /api/projects (a list), GET /api/projects/:id, and POST /api/projects, which also starts a run. */
export type Project = z.infer<typeof project>;
export type ProjectBody = z.infer<typeof projectBody>;
export type Counts = z.infer<typeof counts>;

/** POST /api/projects/:id/runs (202), GET /api/runs/:id, GET /api/projects/:id/runs (a list, newest first). */
export type Run = z.infer<typeof run>;
export type ReportFile = z.infer<typeof reportFile>;
export type Skipped = z.infer<typeof skipped>;

/**
 * GET /api/projects/:id/findings, and GET /api/findings, which leaves out the demo. Both are lists, worst first.
 * `state`, `kind` and `severity` take several values: the inbox is `?state=open&severity=red,yellow`.
 */
export type Finding = z.infer<typeof finding>;
export type Receipt = z.infer<typeof receipt>;

/** GET /api/findings/:id, and the answer to POST /api/findings/:id/decisions. */
export type FindingDetail = z.infer<typeof findingDetail>;
export type Excerpt = z.infer<typeof excerpt>;
export type HistoryEntry = z.infer<typeof historyEntry>;
export type DecisionBody = z.infer<typeof decisionBody>;

/** GET /api/projects/:id/load. */
export type Load = z.infer<typeof load>;
export type AgentLoad = z.infer<typeof agentLoad>;
export type LoadedFile = z.infer<typeof loadedFile>;

/** GET /api/ui/projects/:id/load/text, and GET and POST /api/ui/projects/:id/memory-folders. */
export type TextQuery = z.infer<typeof textQuery>;
export type TextPart = z.infer<typeof textPart>;
export type MemoryFolders = z.infer<typeof memoryFolders>;
export type AttachmentBody = z.infer<typeof attachmentBody>;

/** GET /api/projects/:id/clusters (a list). */
export type Cluster = z.infer<typeof cluster>;

/** GET /api/projects/:id/trend (a list, oldest first; a week with no data is left out). */
export type TrendWeek = z.infer<typeof trendWeek>;

/** The data of each event of GET /api/events. */
export type Change = z.infer<typeof change>;

// Under /api/ui/.
export type Checkup = z.infer<typeof checkup>;
export type Trial = z.infer<typeof trial>;
export type TrialBody = z.infer<typeof trialBody>;
export type DeepAudit = z.infer<typeof models.deepAudit>;
export type DeepAuditPlan = z.infer<typeof models.deepAuditPlan>;
export type ModelActivity = z.infer<typeof models.modelActivity>;
export type Grades = z.infer<typeof trust.grades>;
export type CheckRow = z.infer<typeof trust.checkRow>;
export type CheckFinding = z.infer<typeof trust.checkFinding>;
export type LedgerEntry = z.infer<typeof trust.ledgerEntry>;
export type Series = z.infer<typeof views.series>;
export type WeekPoint = z.infer<typeof views.weekPoint>;
export type WeekEntry = z.infer<typeof views.weekEntry>;
export type WrongSince = z.infer<typeof views.wrongSince>;
export type FindingView = z.infer<typeof views.findingView>;
export type RunChanges = z.infer<typeof views.runChanges>;
export type FileView = z.infer<typeof views.fileView>;
export type BulkDecisions = z.infer<typeof views.bulkDecisions>;
export type Choice = z.infer<typeof views.choice>;
export type Suggestion = z.infer<typeof views.suggestion>;

/** GET /api/projects/:id/edits (a list, latest first), and the answer to every apply and undo. */
export type Edit = z.infer<typeof edit>;
export type Hunk = z.infer<typeof hunk>;

/** GET /api/ui/findings/:id/fixes and GET /api/ui/projects/:id/tidy. */
export type FindingFixes = z.infer<typeof findingFixes>;
export type Preview = z.infer<typeof preview>;
export type Tidy = z.infer<typeof tidy>;

/** GET /api/ui/projects/:id/queue and GET /api/ui/queue/:id. */
export type Queue = z.infer<typeof queue>;
export type QueueItem = z.infer<typeof queueItem>;
export type QueueEvidence = z.infer<typeof queueEvidence>;
