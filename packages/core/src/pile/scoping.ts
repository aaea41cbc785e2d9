import { frontmatterOf } from "../parse/frontmatter.ts";
import type { Words } from "../parse/inline.ts";
import type { Loading } from "./pile.ts";

type Fields = ReadonlyMap<string, string>;

/** How an agent reads a rule's frontmatter. */
export interface Scoping {
  /** The key that holds the rule's globs. */
  key: string;
  loading(fields: Fields, globs: readonly string[]): Loading;
}

/** All that follows a key in the frontmatter, up to the next key. */
export function fieldText(text: string, key: string): Words | undefined {
  const head = text.slice(0, frontmatterOf(text).end);
  if (!head.includes(key)) return undefined;
  const match = new RegExp(`^${key}:(.*(?:\\n(?![\\w-]+:|---).*)*)`, "m").exec(head);
  if (!match) return undefined;
  return { text: match[1] ?? "", start: match.index + key.length + 1, end: match.index + match[0].length };
}

/** A comment, or one glob. A comma within braces parts nothing. */
const GLOB = /(?<!\S)#.*|(?:\{[^{}\n]*\}|[^\s,"'])(?:\{[^{}\n]*\}|[^\n,"'#])*/g;

/** The globs under a key, be they a YAML list of either style or one string with commas. */
export function globsUnder(text: string, key: string): Words[] {
  const field = fieldText(text, key);
  if (!field) return [];
  const spaces = (syntax: string): string => syntax.replace(/[^\n]/g, " ");
  const listed = field.text.replace(/^[ \t]*(?:- |[>|]-?$)/gm, spaces);
  const bare = listed.trimStart().startsWith("[") ? listed.replace("[", " ").replace(/\](?=[^\]]*$)/, " ") : listed;
  return [...bare.matchAll(GLOB)]
    .map((match) => ({ text: match[0].trimEnd(), start: field.start + match.index }))
    .filter(({ text: glob }) => !/^(?:#|null$|~$)/.test(glob))
    .map((glob) => ({ ...glob, end: glob.start + glob.text.length }));
}

export function matchesAll(globs: readonly string[]): boolean {
  return globs.some((glob) => glob === "**" || glob === "**/*");
}

function byMode(key: string, modeKey: string, always: string, matching: string): Scoping {
  const modes: Record<string, Loading> = { [always]: "start", [matching]: "conditional" };
  return { key, loading: (fields) => new Map(Object.entries(modes)).get(fields.get(modeKey) ?? always) ?? "on-demand" };
}

export const SCOPING = {
  claude: {
    key: "paths",
    loading: (_, globs) => (globs.every((glob) => glob === "**") ? "start" : "conditional"),
  },
  cursor: {
    key: "globs",
    loading(fields, globs) {
      if (/^true\b/i.test(fields.get("alwaysApply") ?? "")) return "start";
      return globs.length > 0 ? "conditional" : "on-demand";
    },
  },
  copilot: {
    key: "applyTo",
    loading(_, globs) {
      if (matchesAll(globs)) return "start";
      return globs.length > 0 ? "conditional" : "on-demand";
    },
  },
  cline: { key: "paths", loading: (fields) => (fields.has("paths") ? "conditional" : "start") },
  windsurf: byMode("globs", "trigger", "always_on", "glob"),
  kiro: byMode("fileMatchPattern", "inclusion", "always", "fileMatch"),
} satisfies Record<string, Scoping>;

export function scopeOf(scoping: Scoping, text: string): { loading: Loading; globs: Words[] } {
  const globs = globsUnder(text, scoping.key);
  const patterns = globs.map((glob) => glob.text);
  return { loading: scoping.loading(frontmatterOf(text).fields, patterns), globs };
}
