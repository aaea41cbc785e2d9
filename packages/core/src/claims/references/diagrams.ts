import { isPlainText } from "../../parse/diagrams.ts";
import type { Statement } from "../../parse/statement.ts";
import type { PathReference } from "../claim.ts";
import { doubtAbout } from "../existence.ts";
import { basesOf } from "./bases.ts";
import { isFileName, isPathLike, pathsIn } from "./path-shapes.ts";

const BRANCH = /^[\s│┃|]*(?:[├└┣┗]|[|+`\\]-)/;
/** A plus right before a letter is part of the name, as in SvelteKit's `+page.svelte`. */
const LINE = /^((?:[\s│┃├└┣┗─━┬|`\\-]|\+(?!\p{L}))*(?:\p{Extended_Pictographic}\uFE0F? *)?)(\S+)(.*)/u;
/** After a name comes nothing, a gap or a remark. Otherwise it is the first word of a label. */
const REMARK = /^(?:$|\s\s|\s*(?!:=)[#(←→<:—–/-])/;

/** Words that are wrapped in a box may break after a slash. */
const BOX_EDGE = /^\s*[|│┃]/;

/** A program's own folder at home. A checkout may lie at home too, but not behind a dot. */
const IN_HOME = /^(?:~|\$HOME)\/(?:\.|Library\/)|^(?:%\w+%|\$XDG_\w+)/;

/** The top of a tree of routes. */
const ROUTES = /^\/(?:api|v\d)(?:\/|$)/;

const PRODUCT = /^(?:Node|Next|Vue|Nuxt|Express|Three)\.js$/;

/** Unlike a route's `[id]`, this stands for each of several folders. */
const ANY_FOLDER = /\[[\w-]*(?:name|feature|module)\]/i;

interface Node {
  column: number;
  /** The way down to it, or undefined below a stand-in. */
  path: string | undefined;
  /** A label such as "Core" groups its children without saying where they lie. */
  isLabel: boolean;
}

export function isDiagram(lines: readonly Statement[]): boolean {
  if (lines.filter(({ text }) => BRANCH.test(text)).length >= 2) return true;
  const folders = lines.filter(({ text }) => /^(?!\/\/)[\w./-]+\/(?:\s|$)/.test(text));
  return folders.some(({ block }) => isPlainText(block)) && lines.length > 1;
}

function columnOf({ file, start }: Statement): number {
  return start - file.text.lastIndexOf("\n", start - 1) - 1;
}

/** A branch is as deep with one dash as with two, and with an icon as without. */
function widthOf(indent: string): number {
  const branch = indent.search(/[├└┣┗][^├└┣┗]*$/);
  return branch === -1 ? indent.length : branch + "├── ".length;
}

function below(parent: string, name: string): string {
  return parent ? `${parent.replace(/\/$/, "")}/${name.replace(/^\//, "")}` : name;
}

/** Each line's path follows from its indentation. */
export function diagramPathsOf(lines: readonly Statement[]): PathReference[] {
  const rows = lines.flatMap((statement) => {
    const [, indent = "", name = "", rest = ""] = LINE.exec(statement.text) ?? [];
    return /^[│┃|#]/.test(name) || !name
      ? []
      : [{ statement, indent, name, rest, column: columnOf(statement) + widthOf(indent) }];
  });
  if (ROUTES.test(rows[0]?.name ?? "")) return [];
  const references: PathReference[] = [];
  let open: Node[] = [];
  let top: string | undefined;
  for (const [at, { statement, indent, name, rest, column }] of rows.entries()) {
    open = open.filter((node) => node.column < column);
    const parent = open.at(-1) ?? { path: "", isLabel: false };
    const span = { start: statement.start + indent.length, end: statement.start + indent.length + name.length };
    const hasChildren = (rows[at + 1]?.column ?? 0) > column;
    const isName =
      (isFileName(name) && !PRODUCT.test(name)) ||
      (name.endsWith("/") && !BOX_EDGE.test(rest)) ||
      (hasChildren && REMARK.test(rest) && !/^\p{Lu}/u.test(name));
    const isTop = at === 0 && rows.slice(1).every((row) => row.column > column);
    if (!isName || parent.path === undefined || (isTop && !isPathLike(name))) {
      const named = /\((\S+\/)\)/.exec(rest)?.[1];
      // A top line such as `<root>/` is the checkout, and one such as `src/{feature}/` any of several folders.
      const isPattern = /[<{[]/.test(isTop ? name.replace(/^[^/]*/, "") : name) || /xxx/i.test(name);
      const path = parent.path === undefined || isPattern || IN_HOME.test(name) ? undefined : (named ?? parent.path);
      open.push({ column, path, isLabel: !isTop && !named });
      continue;
    }
    const path = below(parent.path, hasChildren ? name.replace(/\/?$/, "/") : name);
    const holdsFiles =
      isPathLike(path) &&
      !ANY_FOLDER.test(name) &&
      !isFileName(name) &&
      (isTop || !hasChildren || !doubtAbout(statement, span));
    open.push({ column, path: holdsFiles ? path : undefined, isLabel: parent.isLabel });
    if (isTop) top = path;
    else {
      const form = parent.isLabel ? "code" : "diagram";
      for (const written of pathsIn(parent.isLabel ? name : path))
        references.push({
          type: "path",
          statement,
          span,
          ...written,
          form,
          bases: basesOf(statement),
          isEntry: true,
          top,
        });
    }
  }
  return references;
}
