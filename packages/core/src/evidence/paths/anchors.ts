import { decodeTarget } from "../../claims/references/text-paths.ts";
import { unique } from "../../collections.ts";
import { links } from "../../parse/inline.ts";
import { isAccount, type Statement } from "../../parse/statement.ts";
import { type Span, shift } from "../../text/span.ts";
import { folderOf, joinPath, withSlashes } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";

export interface Anchor {
  statement: Statement;
  span: Span;
  name: string;
  page: string;
  /** Those of the page, as written. */
  headings: string[];
  isFound: boolean;
}

const HEADING = /^[ \t>]*#{1,6}[ \t]+(.+)|^(.+)\n(?:=+|-+)[ \t]*$|<h[1-6][^>\n]{0,200}>(.{1,200})<\/h/gm;
/** A title that is only bold, or lost its marks when the page was pasted, still shows the reader where the section is. */
const UNMARKED_TITLE = /^(\*\*[^*\n]{1,100}\*\*:?|\d{1,2}\.[\d.]* [^[\n]{1,100})[ \t]*$/gm;
const EXPLICIT_ID = /\b(?:id|name)=["']([^"'\n]+)|\{#([^}\s]+)/g;
/** Pages that a generator fills in have more headings than their source shows. */
const TEMPLATED = /^(?::::+ \w+\.|--8<--|\{[%{]|<!--\s*@include)/m;
const BUILT_IN = /^(?:top|readme|L\d+(?:C\d+)?(?:-L?\d+(?:C\d+)?)?)$/;

/** Renderers differ in what they make of punctuation, so only letters and digits are compared. */
function keyOf(text: string): string {
  return text
    .replace(/\]\([^)]*\)|<\/?(?:a|img|span|code|br)\b[^>]*>/g, "")
    .toLowerCase()
    .normalize()
    .replace(/[^\p{L}\p{N}]/gu, "");
}

function outlineOf(text: string): { headings: string[]; has(name: string): boolean } {
  const named = (pattern: RegExp): string[] =>
    [...text.matchAll(pattern)].flatMap((match) => match.slice(1).find(Boolean)?.trim() ?? []);
  const headings = named(HEADING);
  const keys = [...headings, ...named(EXPLICIT_ID)].map(keyOf).join("\n");
  const titles = new Set(named(UNMARKED_TITLE).map(keyOf));
  const isTemplated = TEMPLATED.test(text);
  // A reader still finds a heading that has gained a number or a word, and a repeated one gets a number.
  const hasHeading = (name: string): boolean => keys.includes(keyOf(name.replace(/^\d+-|[-_]\d+$/g, "")));
  return { headings, has: (name) => isTemplated || hasHeading(name) || titles.has(keyOf(name)) };
}

/** The links to a part of a Markdown page that exists, and whether the page has that part. */
export async function anchors({ facts, tree }: Gathering): Promise<Anchor[]> {
  const linked = facts.statements
    .filter((statement) => statement.kind !== "code" && statement.text.includes("#") && !isAccount(statement))
    .flatMap((statement) =>
      links(statement.text).flatMap(({ target }) => {
        const [, path, name] = /^([^#:]+\.md|)#(.+)$/.exec(withSlashes(decodeTarget(target.text))) ?? [];
        if (path === undefined || !name || BUILT_IN.test(name)) return [];
        const { file } = statement;
        const page = path ? joinPath(path.startsWith("/") ? "." : folderOf(file.path), path) : file.path;
        const span = shift({ start: target.start + target.text.indexOf("#"), end: target.end }, statement.start);
        return [{ statement, span, name, page }];
      }),
    );
  const texts = new Map(facts.files.map(({ path, text }) => [path, text]));
  const pages = unique(linked.map(({ page }) => page));
  for (const [path, text] of await readTexts(
    tree,
    pages.filter((page) => !texts.has(page)),
  ))
    texts.set(path, text);
  const outlines = new Map(
    pages.filter((page) => texts.get(page)).map((page) => [page, outlineOf(texts.get(page) ?? "")]),
  );
  return linked.flatMap((link) => {
    const outline = outlines.get(link.page);
    return outline ? [{ ...link, headings: outline.headings, isFound: outline.has(link.name) }] : [];
  });
}
