import { existsSync } from "node:fs";
import { writeFile } from "node:fs/promises";
import { resolve } from "node:path";
import {
  type Audit,
  auditFolder,
  codeOf,
  type FolderOptions,
  InputError,
  isWorse,
  printable,
  renderJson,
  renderScorecard,
} from "@pilecheck/core";
import { userConfigPath } from "../data-folder.ts";
import { systemInstruments } from "../providers/system-instruments.ts";
import type { Format } from "./ci-formats.ts";
import { commandHint, shellWord } from "./hints.ts";
import { type ModelFlags, planOf, renderDryRun, tellSpend } from "./model-flags.ts";

export interface AuditFlags extends ModelFlags {
  json?: true;
  scorecard?: true;
  out?: string;
  file?: string[];
  scanDir?: string[];
  code: boolean;
  history: boolean;
  home: boolean;
  at?: string;
  since?: string;
  format?: Format;
  now?: Date;
  failOn?: "red" | "yellow";
}

const TOP_FINDINGS = 10;
const GATE_FAILED = 1;

export function render(audit: Audit, dir: string, flags: AuditFlags): string {
  const onTerminal = process.stdout.isTTY && flags.out === undefined;
  if (flags.json || !(flags.scorecard || onTerminal)) return renderJson(audit.report);
  return renderScorecard(audit, {
    color: onTerminal && process.stdout.hasColors(),
    limit: flags.scorecard ? undefined : TOP_FINDINGS,
    showAll: printable(commandHint(["audit", "--scorecard", ...process.argv.slice(3)].map(shellWord).join(" "))),
    nextStep:
      audit.report.findings.length > 0
        ? `To accept or snooze findings in the browser: ${printable(commandHint(`serve ${shellWord(dir)}`))}`
        : undefined,
  });
}

export async function deliver(text: string, { out, quiet }: AuditFlags): Promise<void> {
  if (out === undefined) {
    process.stdout.write(text);
    return;
  }
  await writeFile(out, text).catch((error: unknown) => {
    throw new InputError(`Cannot write ${resolve(out)} (${codeOf(error)}). Give --out a file in a folder that exists.`);
  });
  if (!quiet) process.stderr.write(`Wrote ${printable(resolve(out))}\n`);
}

function applyGate({ report, checksFailed }: Audit, failOn: "red" | "yellow"): void {
  if (checksFailed.length > 0) {
    throw new InputError(
      `--fail-on cannot pass, because ${checksFailed.join(", ")} failed. See "skipped" in the report.`,
    );
  }
  if (report.findings.some(({ severity, shadow }) => !shadow && !isWorse(failOn, severity)))
    process.exitCode = GATE_FAILED;
}

export function optionsOf(dir: string, flags: AuditFlags): FolderOptions {
  const { code, history, home, at, now, file = [], scanDir = [] } = flags;
  const env = process.env;
  // A path counts from where it was typed, and failing that from the project.
  const files = [...file, ...scanDir].map((path) => (existsSync(path) ? resolve(path) : path));
  return {
    dir,
    files,
    env,
    code,
    history,
    home,
    at,
    now,
    instruments: systemInstruments,
    userConfigPath: userConfigPath(env),
  };
}

async function auditChange(options: FolderOptions, since: string, flags: AuditFlags): Promise<Audit> {
  if (flags.model || flags.modelCommand || flags.dryRun) {
    throw new InputError(
      "--since calls no model, so that a gate gives the same answer twice. Leave out one of the two.",
    );
  }
  const { auditSince } = await import("@pilecheck/core/since/audit-since");
  return auditSince(options, since);
}

export async function runAudit(dir: string, flags: AuditFlags): Promise<void> {
  const options = optionsOf(dir, flags);
  const { since, format } = flags;
  const plan = since === undefined ? await planOf(options, flags) : undefined;
  const audit = await (since === undefined
    ? auditFolder({ ...options, model: plan?.setup })
    : auditChange(options, since, flags));
  if (flags.dryRun) return deliver(renderDryRun(plan?.unsent ?? [], audit.model, flags.json === true), flags);
  if (audit.model && !flags.quiet) tellSpend(audit.model);
  const forCi = format && (await (await import("./ci-formats.ts")).renderForCi(audit.report, format));
  await deliver(forCi ?? render(audit, dir, flags), flags);
  if (flags.failOn) applyGate(audit, flags.failOn);
}
