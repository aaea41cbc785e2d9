import { runAudit } from "../../src/audit/run-audit.ts";
import { mergeConfig } from "../../src/config/config.ts";
import { loadProjectConfig } from "../../src/config/load-config.ts";
import { mapTree } from "../../src/tree/map-tree.ts";

export const PROJECT = "/w/shop";
export const HOME = "/home/ana";
export const MEMORY = "~/.claude/projects/-w-shop/memory";

/** Audits a file map. Keys that start with "~/" or "/" lie outside the project. */
export async function auditMap(files, { env = {}, project = PROJECT, ...more } = {}) {
  const absolute = (path) =>
    path.startsWith("/") ? path : path.startsWith("~/") ? HOME + path.slice(1) : `${project}/${path}`;
  const open = (folder) => {
    const prefix = folder.replace(/\/?$/, "/");
    const all = Object.entries(files).map(([path, content]) => [absolute(path), content]);
    const below = all.filter(([path]) => path.startsWith(prefix));
    return mapTree(Object.fromEntries(below.map(([path, content]) => [path.slice(prefix.length), content])));
  };
  const tree = open(project);
  return runAudit({
    project,
    tree,
    history: undefined,
    machine: { home: HOME, env, systemRoot: "/", open },
    config: mergeConfig(await loadProjectConfig(tree)),
    now: new Date("2026-06-01"),
    ...more,
  });
}

export async function reportOf(files, options?) {
  return (await auditMap(files, options)).report;
}

/** Each finding as "severity check: marked words | marked words", so that a test compares the whole list. */
export function brief({ findings }) {
  return findings.map(({ severity, check, receipts }) => {
    const marked = receipts.filter(({ source }) => source === "instruction" || source === "note");
    return `${severity} ${check}: ${marked.map(({ quote, mark }) => quote.slice(...mark)).join(" | ")}`;
  });
}

export async function findingsOf(files, options?) {
  return brief(await reportOf(files, options));
}
