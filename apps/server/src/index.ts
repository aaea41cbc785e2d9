import { auditFolder } from "@pilecheck/core";
import type { Report } from "@pilecheck/core/report/types";
import { userConfigPath } from "./data-folder.ts";

export type {
  CodeReceipt,
  Finding,
  GitReceipt,
  Kind,
  PileReceipt,
  Receipt,
  Report,
  ReportFile,
  Role,
  Severity,
  Skipped,
} from "@pilecheck/core/report/types";

export interface AuditOptions {
  /** The project's folder. */
  dir: string;
  /** Further files or folders of the pile, absolute or from `dir`. */
  files?: string[];
  /** Stands for the user's home folder. Environment variables that move an agent's folder are then not read. */
  home?: string;
  /** Stands for today. */
  now?: Date | string;
}

/** Audits a project's memory pile. It only reads. */
export async function audit({ dir, files, home, now }: AuditOptions): Promise<Report> {
  if (typeof dir !== "string") throw new TypeError("audit() needs `dir`, the path of a project's folder.");
  const today = now === undefined ? undefined : new Date(now);
  if (today && Number.isNaN(today.getTime())) throw new TypeError(`\`now\` is not a date: ${String(now)}`);
  const { PATH, PILECHECK_SYSTEM_ROOT, SystemRoot } = process.env;
  const env = home === undefined ? process.env : { PATH, PILECHECK_SYSTEM_ROOT, SystemRoot, HOME: home };
  return (await auditFolder({ dir, files, env, now: today, userConfigPath: userConfigPath(env) })).report;
}
