import type { Role } from "../report/types.ts";
import { nameOf } from "../tree/paths.ts";
import type { Candidate } from "./candidate.ts";
import type { Loading, PileFile } from "./pile.ts";
import { scopeOf } from "./scoping.ts";

const PROSE = /\.(?:mdc?|mdx|markdown|txt|rst|adoc)$|^[^.]+$|rules(?:-[\w-]+)?$/i;

const SECRETS_FILE =
  /^\.env\b|\.env$|^\.?(?:secrets?|credentials?|netrc|npmrc|pgpass)(?:\.(?!md$)\w+)?$|^id_(?:rsa|dsa|ecdsa|ed25519)|\.(?:pem|key|p12|tfstate|tfvars)$/i;

export function isProse(path: string): boolean {
  return PROSE.test(nameOf(path));
}

export function isSecretsFile(path: string): boolean {
  return SECRETS_FILE.test(nameOf(path));
}

/** The file that an agent reads first in a folder. A rule file is far more often copied from some collection. */
export function isMainInstruction({ role, path }: Pick<PileFile, "role" | "path">): boolean {
  return role === "instruction" && /(?:^|\/)(?:CLAUDE|AGENTS|GEMINI|copilot-instructions)[^/]*$/.test(path);
}

/** An agent's main instructions describe the project, where such a file more often prescribes for any project. */
export function isRuleFile(file: Pick<PileFile, "role" | "path">): boolean {
  return file.role === "instruction" && !isMainInstruction(file);
}

/** Rules that call themselves best practices are for a language or a framework, and their names are samples. */
export function isGeneralAdvice({ role, path, text }: Pick<PileFile, "role" | "path" | "text">): boolean {
  const title = /^# .*/m.exec(text.slice(0, 1000))?.[0] ?? "";
  return isRuleFile({ role, path }) && /best.practices/i.test(nameOf(path) + title);
}

const BULKY_BYTES = 30_000;

/** A rule file or a note of this size is mostly a library's manual that was pasted in, or a diary. */
export function isBulky(file: Pick<PileFile, "role" | "path" | "bytes">): boolean {
  return file.bytes > BULKY_BYTES && isProse(file.path) && !isMainInstruction(file);
}

/** Where skills and ready-made ways of working put their files. */
const READY_MADE = [
  /(?:^|\/)\.[\w-]+\/skills\/[^/]+\//,
  // The rules of a memory bank, as Cline, Kilo Code, Copilot and Cursor have them.
  /(?:rules|instructions)\/(?:.*\/)?memory[-_]?bank(?:[-_.](?:instructions|rules))?\.mdc?$|\/isolation_rules\//i,
  /(?:^|\/)\.?(?:taskmaster|_?bmad(?:-\w+)?)\/|\/taskmaster\.(?:instructions\.)?mdc?$|^openspec\/AGENTS\.md$/i,
];

/** Such a file is written for any project. */
export function isReadyMade(path: string): boolean {
  return READY_MADE.some((place) => place.test(path));
}

const PUT_AWAY =
  /(?:^|\/)(?:[._]?|[\w-]+[-_](?=backup|archive))(?:(?:backups?|archive[sd]?)(?:[-_](?:docs?|notes|files|\d[\w-]*))?|old(?:[-_]\w+|tasks|notes|docs|plans)?|(?:previous|past)[-_](?:work|sessions|tasks))\//i;
/** Among code, a folder of such a name is a feature. */
const AMONG_CODE = /(?:^|\/)(?:src|lib|apps?|packages|internal|pkg|cmd|services|crates|modules|plugins|tools)\//;

export function isPutAway(path: string): boolean {
  return PUT_AWAY.test(path) && !AMONG_CODE.test(path);
}

const NOTE_ROLES: [RegExp, Role][] = [
  [/(?:^|\/)(?:now|active[-_]?context|progress)\.md$/i, "state"],
  [/(?:^|\/)(?:(?:decision|change|work|session)[-_]?)?log\.md$|(?:^|\/)decisions\.md$/i, "log"],
  [/(?:^|\/)\d{4}[-_]\d\d[-_]\d\d[^/]*\.md$/, "log"],
];

export function roleOf({ path, place, origin, folder }: Candidate): Role {
  // What was put away is true of its day, even a copy of the state or of the instructions.
  const shelf = place.role === "note" ? path : `${folder}/`;
  if (origin === "project" && isPutAway(shelf)) return "log";
  return place.role === "note" ? (NOTE_ROLES.find(([pattern]) => pattern.test(path))?.[1] ?? "note") : place.role;
}

/** What the table of agents says of the file, for an agent that starts in the project's root. */
export function loadingOf({ place, folder }: Candidate, text: string): Loading {
  if (place.loading !== "start") return place.loading;
  if (place.never || place.wants) return "on-demand";
  const loading = place.scoping ? scopeOf(place.scoping, text).loading : "start";
  return loading === "start" && (folder !== "" || place.when) ? "conditional" : loading;
}
