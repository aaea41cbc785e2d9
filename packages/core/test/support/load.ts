import { viewLoad } from "../../src/load/view.ts";
import { auditMap, brief, reportOf } from "./pile.ts";

/** So many bytes, in lines of a hundred that differ from each other. */
export function sized(bytes, word = "x") {
  const lines = Array.from({ length: Math.ceil(bytes / 100) }, (_, at) => `${at + 1} `.padEnd(99, word));
  return `${lines.join("\n").slice(0, bytes - 1)}x`.padEnd(bytes, "x");
}

export const entries = (count) => Array.from({ length: count }, (_, at) => `- entry ${at + 1}\n`).join("");

export const rule = (head) => `---\n${head}\n---\nSort the properties.`;

export async function only(check, files, options?) {
  return (await reportOf(files, options)).findings.filter((finding) => finding.check === check);
}

/** The findings of one check as "severity: message". */
export async function said(check, files, options?) {
  return (await only(check, files, options)).map(({ severity, message }) => `${severity}: ${message}`);
}

export async function loadFindings(files, options?) {
  return brief({ findings: (await reportOf(files, options)).findings.filter(({ kind }) => kind === "load") });
}

export async function viewOf(files, agent, folder = "", options?) {
  const { facts } = await auditMap(files, options);
  return viewLoad(facts.load, folder, 25_000).agents.find((view) => view.agent === agent);
}

/** Each file in order as "status path (why)". */
export async function orderOf(files, agent, folder = "", options?) {
  const { items } = await viewOf(files, agent, folder, options);
  return items.map(({ status, path, why }) => `${status} ${path}${why ? ` (${why})` : ""}`);
}
