import { documentOf } from "../parse/document.ts";
import { type Words, withoutCode } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { allMatches } from "../text/matches.ts";
import { nameOf } from "../tree/paths.ts";

/** Its name begins and ends with a letter or digit, unlike a shell test or a nested list. */
const WIKILINK = /(?<![#\w\]])\[\[([\p{L}\p{N}][\p{L}\p{N} ./_-]{0,150}?)(?<! )(?:[#|][^\]\n]{0,200})?\]\](?![(\]])/gu;

export function wikilinksIn({ text, kind, start }: Statement): Words[] {
  if (kind === "code" || !text.includes("[[")) return [];
  return allMatches(withoutCode(text), WIKILINK).map(({ 1: name = "", index }) => ({
    text: name,
    start: start + index + 2,
    end: start + index + 2 + name.length,
  }));
}

/** A note's name without folder, extension, case or separators, which those who link to it do not keep to. */
export function noteKey(name: string): string {
  return nameOf(name)
    .replace(/\.md$/i, "")
    .toLowerCase()
    .replace(/[\s_-]+/g, "");
}

/** What a wikilink may call the file. Claude Code puts a note's type before its name, and links often leave it out. */
export function noteKeys(file: PileFile): string[] {
  const { fields } = documentOf(file).frontmatter;
  const names = [file.path, ...file.links].map(nameOf);
  const bare = names.map((name) => name.replace(/^(?:user|feedback|project|reference)[_-]/, ""));
  return [...names, ...bare, fields.get("name") ?? "", fields.get("title") ?? ""].filter(Boolean).map(noteKey);
}
