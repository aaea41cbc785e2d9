import { codeSpans, links, type Words, withoutCode } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { blank, shift } from "../text/span.ts";
import { withSlashes } from "../tree/paths.ts";
import type { PathReference } from "./claim.ts";

const RELATIVE_PATH = /^[\p{L}\p{N}_.][\p{L}\p{M}\p{N}_.@+/ -]*$/u;
const EXTENSION = /\.[a-z][a-z0-9]{0,9}$/i;
const PLACEHOLDER = /YYYY|XXX|NNN|\.\.\.|path\/to\/|(?:^|\/)(?:foo|bar|my|your|some)(?:[\W_]|$)/i;
const HOST = /^[\w.-]+\.(?:com|org|net|io|dev|ai|app|sh|co)\//i;
const PROSE_PATH = /(?<![^\s("'*])[\p{L}\p{N}_.][\p{L}\p{N}_./\\-]{2,300}/gu;

function decodeLink(target: string): string {
  const path = target.replace(/[#?].*/, "");
  try {
    return decodeURI(path);
  } catch {
    return path;
  }
}

function isPath(path: string, form: PathReference["form"]): boolean {
  if (!RELATIVE_PATH.test(path) || PLACEHOLDER.test(path) || HOST.test(path)) return false;
  if (form === "link") return EXTENSION.test(path) || path.includes("/");
  // Prose has too many slashes of its own ("plan/apply") for a name with no extension to count.
  return path.includes("/") && !path.includes(" ") && (form === "code" || EXTENSION.test(path));
}

function proseWords(text: string): Words[] {
  return [...text.matchAll(PROSE_PATH)].map((match) => {
    const word = match[0].replace(/\.+$/, "");
    return { text: word, start: match.index, end: match.index + word.length };
  });
}

export function pathReferencesOf(statement: Statement): PathReference[] {
  const { text, kind } = statement;
  if (kind === "code" || !/[/\\]|\]\(/.test(text)) return [];
  const linked = links(text);
  const rest = blank(text, linked);
  const forms: [PathReference["form"], Words[]][] = [
    ["link", linked.map(({ target }) => ({ ...target, text: decodeLink(target.text) }))],
    ["code", codeSpans(rest)],
    ["prose", proseWords(withoutCode(rest))],
  ];
  return forms.flatMap(([form, found]) =>
    found.flatMap((words): PathReference[] => {
      const path = withSlashes(words.text).replace(/:\d+(?:[-:]\d+)?$/, "");
      return isPath(path, form) ? [{ type: "path", statement, span: shift(words, statement.start), path, form }] : [];
    }),
  );
}
