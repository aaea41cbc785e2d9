import { frontmatterOf } from "../parse/frontmatter.ts";
import type { Role } from "../report/types.ts";
import { nameOf } from "../tree/paths.ts";
import type { Candidate } from "./candidate.ts";
import type { Loading } from "./pile.ts";

const PROSE = /\.(?:mdc?|mdx|markdown|txt|rst|adoc)$|^[^.]+$|rules(?:-[\w-]+)?$/i;

const SECRETS_FILE =
  /^\.env\b|\.env$|^\.?(?:secrets?|credentials?|netrc|npmrc|pgpass)(?:\.(?!md$)\w+)?$|^id_(?:rsa|dsa|ecdsa|ed25519)|\.(?:pem|key|p12|tfstate|tfvars)$/i;

export function isProse(path: string): boolean {
  return PROSE.test(nameOf(path));
}

export function isSecretsFile(path: string): boolean {
  return SECRETS_FILE.test(nameOf(path));
}

const NOTE_ROLES: [RegExp, Role][] = [
  [/(?:^|\/)(?:now|active[-_]?context|progress)\.md$/i, "state"],
  [/(?:^|\/)(?:(?:decision|change|work|session)[-_]?)?log\.md$|(?:^|\/)decisions\.md$/i, "log"],
  [/(?:^|\/)\d{4}[-_]\d\d[-_]\d\d[^/]*\.md$/, "log"],
];

export function roleOf({ path, place }: Candidate): Role {
  return place.role === "note" ? (NOTE_ROLES.find(([pattern]) => pattern.test(path))?.[1] ?? "note") : place.role;
}

/** For each kind of rule file, whether its frontmatter leaves it always on. */
const ALWAYS_ON: [RegExp, (fields: ReadonlyMap<string, string>) => boolean][] = [
  [/\.cursor\/rules\//, (fields) => fields.get("alwaysApply") === "true"],
  [/\.instructions\.md$/, (fields) => fields.get("applyTo") === "**"],
  [/\.(?:windsurf|devin)\/rules\//, (fields) => (fields.get("trigger") ?? "always_on") === "always_on"],
  [/\.kiro\/steering\//, (fields) => (fields.get("inclusion") ?? "always") === "always"],
  [/rules\//i, (fields) => !fields.has("paths")],
];

export function loadingOf({ path, place, folder }: Candidate, text: string): Loading {
  if (place.loading !== "start") return place.loading;
  const isAlwaysOn = ALWAYS_ON.find(([pattern]) => pattern.test(path))?.[1];
  return folder === "" && (isAlwaysOn?.(frontmatterOf(text).fields) ?? true) ? "start" : "conditional";
}
