import { auditFolder } from "@pilecheck/core";
import type { Report } from "@pilecheck/core/report/types";
import { userConfigPath } from "./data-folder.ts";
import { systemInstruments } from "./providers/system-instruments.ts";

export type {
  CodeReceipt,
  Finding,
  GitReceipt,
  Judgement,
  Kind,
  ModelSpend,
  ModelUsage,
  PileReceipt,
  Receipt,
  Report,
  ReportFile,
  Role,
  Severity,
  Skipped,
} from "@pilecheck/core/report/types";

/** Gets a prompt with its secrets redacted, and returns the model's reply: JSON, as text or parsed. */
export type ModelFunction = (
  prompt: string,
  request: { role: string; schema: Record<string, unknown>; signal: AbortSignal },
) => string | object | Promise<string | object>;

export interface AuditOptions {
  /** The project's folder. */
  dir: string;
  /** Further files or folders of the pile, absolute or from `dir`. */
  files?: string[];
  /** Stands for the user's home folder. Environment variables that move an agent's folder are then not read. */
  home?: string;
  /** Stands for today. */
  now?: Date | string;
  /** Adds the model pass. Without it no model is called, whatever the configuration says. */
  model?: ModelFunction;
}

/** Audits a project's memory pile. It only reads. */
export async function audit({ dir, files, home, now, model }: AuditOptions): Promise<Report> {
  if (typeof dir !== "string") throw new TypeError("audit() needs `dir`, the path of a project's folder.");
  const today = now === undefined ? undefined : new Date(now);
  if (today && Number.isNaN(today.getTime())) throw new TypeError(`\`now\` is not a date: ${String(now)}`);
  if (model !== undefined && typeof model !== "function")
    throw new TypeError("`model` must be a function from a prompt to a reply.");
  const { PATH, PILECHECK_SYSTEM_ROOT, SystemRoot } = process.env;
  const env = home === undefined ? process.env : { PATH, PILECHECK_SYSTEM_ROOT, SystemRoot, HOME: home };
  const setup = model && (await (await import("./providers/library.ts")).setupWithFunction(model, dir, env));
  return (
    await auditFolder({
      dir,
      files,
      env,
      now: today,
      model: setup,
      instruments: systemInstruments,
      userConfigPath: userConfigPath(env),
    })
  ).report;
}
