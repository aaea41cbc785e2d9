import { groupBy } from "../collections.ts";
import { subjectName } from "../load/naming.ts";
import { noteKey, noteKeys, wikilinksIn } from "../load/note-names.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { listOf } from "../text/wording.ts";
import { folderOf, nameOf } from "../tree/paths.ts";
import { citeFile, type Draft, defineCheck } from "./check.ts";

function isIndex({ path }: PileFile): boolean {
  return /^(?:MEMORY|INDEX)\.md$/.test(nameOf(path));
}

/** The nearest index of the note's folder or one above it. The root's covers `memory/` and no other folder. */
function indexOf(note: PileFile, byFolder: ReadonlyMap<string, PileFile[]>): PileFile | undefined {
  for (let folder = folderOf(note.path); folder !== ""; folder = folderOf(folder)) {
    const found = byFolder.get(folder) ?? (nameOf(folder) === "memory" ? byFolder.get(folderOf(folder)) : undefined);
    if (found) return found[0];
  }
  return folderOf(note.path) === "" ? byFolder.get("")?.[0] : undefined;
}

/** The notes that an index names, by a wikilink or by their file's name. */
function namedIn(index: PileFile): string[] {
  const linked = documentOf(index)
    .statements.flatMap(wikilinksIn)
    .map(({ text }) => text);
  const words = index.text.split(/[^\p{L}\p{N}._-]+/u).map((word) => word.replace(/\.$/, ""));
  return [...linked, ...words.filter((word) => word.endsWith(".md"))].map(noteKey);
}

/** A folder that is listed stands for its notes. */
function unlistedIn(indexes: readonly PileFile[], notes: readonly PileFile[]): PileFile[] {
  const text = indexes.map((index) => index.text.replaceAll("%20", " ")).join("\n");
  const keys = new Set(indexes.flatMap(namedIn));
  const folders = new Set(text.match(/[\w-]{1,100}\/(?![\w.-])/g));
  const isListed = (note: PileFile): boolean =>
    noteKeys(note).some((key) => keys.has(key)) ||
    folders.has(`${nameOf(folderOf(note.path))}/`) ||
    (/[^\w.-]/.test(nameOf(note.path)) && text.includes(nameOf(note.path)));
  return notes.filter((note) => !isListed(note));
}

export const unlistedNote = defineCheck({
  id: "unlisted-note",
  kind: "load",
  finds: "Notes that the MEMORY.md or INDEX.md of their folder does not list.",
  why: "An agent opens a note because the index names it, so it will not think of these.",
  example: {
    flagged: { "MEMORY.md": "- [Ferry](memory/ferry.md)", "memory/ferry.md": "Hourly.", "memory/dock.md": "Pier 4." },
    clean: { "MEMORY.md": "- [Ferry](memory/ferry.md)", "memory/ferry.md": "Hourly." },
  },
  run({ files }) {
    const indexes = files.filter(isIndex);
    const byFolder = groupBy(indexes, ({ path }) => folderOf(path));
    const notes = files.filter(
      (file) =>
        file.role === "note" &&
        file.loading === "on-demand" &&
        !isIndex(file) &&
        file.text.trim() !== "" &&
        !/^readme\./i.test(nameOf(file.path)),
    );
    return [...groupBy(notes, (note) => indexOf(note, byFolder))].flatMap(([index, group]): Draft[] => {
      const unlisted = index
        ? unlistedIn(
            indexes.filter(({ origin }) => origin === index.origin),
            group,
          )
        : [];
      if (!index || unlisted.length === 0) return [];
      return [
        {
          subject: [subjectName(index)],
          severity: "info",
          message: `${nameOf(index.path)} does not list ${listOf(unlisted.map(({ path }) => nameOf(path)))}`,
          action: `Add a line for each note to ${index.path}, or delete the note`,
          cites: unlisted.map(citeFile),
        },
      ];
    });
  },
});
