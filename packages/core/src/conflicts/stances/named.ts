import { codeSpans, type Words } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import type { Passage } from "../scope/passages.ts";
import type { Toolbox } from "../values/tools.ts";

/** A name that means one thing wherever it stands, unlike a word of prose. */
export interface Named extends Words {
  kind: "path" | "symbol" | "tool";
  /** The same for a file with and without its folder. */
  key: string;
}

const TOKEN = /(?<![\w@./:$-])[@./]?\w(?:[\w./-]|::)*/g;
const FILE =
  /\w\w\.(?:[cm]?[jt]sx?|py|go|rs|rb|java|kt|swift|dart|cs|cpp|cc|h|php|vue|svelte|sh|ps1|sql|s?css|html|json|ya?ml|toml|mdc?|txt)$/;
/** A folder of one plain word, such as `utils/`, is found in many places. */
const FOLDER = /\w[-_]\w+\/$/;
const ROUTE = /^\/(?:api|v\d)\/[\w/-]*\w$/;
const SYMBOL = /^[\w.:]*(?:[a-z][A-Z]|[A-Za-z]_[A-Za-z])[\w.:]*$/;
const BRAND = /^(?:JavaScript|GitHub|GitLab|WebSockets?|YouTube|OAuth|iOS|macOS)$/;
const PACKAGE = /^@[\w-]+\/[\w-]+$|^[a-z]\w*(?:-\w+)+$/;

function kindOf(text: string, isQuoted: boolean): Named["kind"] | undefined {
  if (FILE.test(text) || FOLDER.test(text) || ROUTE.test(text)) return "path";
  if (isQuoted && PACKAGE.test(text)) return "tool";
  return SYMBOL.test(text) && !BRAND.test(text) ? "symbol" : undefined;
}

export function namesIn({ text, statement }: Passage, toolbox: Toolbox): Named[] {
  const tools = toolbox.mentionsIn(text).map((name): Named => ({ ...name, kind: "tool", key: name.tool.key }));
  const code = codeSpans(statement.text);
  const others = allMatches(text, TOKEN).flatMap((match): Named[] => {
    // The underscore of a private name was blanked as emphasis.
    const start = match.index - Number(statement.text.startsWith("`_", match.index - 2));
    const end = match.index + match[0].replace(/[.-]+$/, "").length;
    const words = statement.text.slice(start, end);
    const isQuoted = statement.kind === "code" || code.some((span) => span.start <= start && end <= span.end);
    const kind = kindOf(words, isQuoted);
    if (!kind || tools.some((tool) => tool.start === start && tool.end === end)) return [];
    const key = kind === "path" ? words.slice(words.lastIndexOf("/", words.length - 2) + 1) : words;
    return [{ text: words, start, end, kind, key }];
  });
  const apart = tools.filter((tool) => !others.some(({ start, end }) => start <= tool.start && tool.end <= end));
  return [...others, ...apart].sort((a, b) => a.start - b.start);
}

/** The text with § for each letter of a name, so that a wording can ask for a name and offsets still hold. */
export function outlineOf(text: string, names: readonly Named[]): string {
  return names.reduce((rest, { start, end }) => rest.slice(0, start) + "§".repeat(end - start) + rest.slice(end), text);
}
