import { fileIndex } from "../evidence/file-index.ts";
import { noteKey, noteKeys, wikilinksIn } from "../load/note-names.ts";
import { isAccount } from "../parse/statement.ts";
import { nameOf } from "../tree/paths.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

/** Where no such link leads to a note, the brackets may be the syntax of something that the notes describe. */
const POINTS = /^\W{0,8}\[\[|\b(?:see|related|read|details|more)\b[^[]{0,40}\[\[/i;

/** A subagent also links to the notes of the agent that called it, which the project does not hold. */
const SUBAGENT_MEMORY = /(?:^|\/)agent-memory(?:-local)?\//;

/** "See [[tides]] in the harbour memory" leads to the notes of another project. */
const ELSEWHERE = /\]\] (?:in|of|from) (?:the )?\S+ (?:memory|notes|vault|repo(?:sitory)?|project)\b/i;

/** "[[ADR-0007]]" names the page whose name begins so. */
const NUMBERED = /^[a-z]{2,10}[_-]\d+/i;

export const deadWikilink = defineCheck({
  id: "dead-wikilink",
  kind: "stale",
  finds: "A `[[wikilink]]` in a note that names no other note and no file of the project.",
  why: "The agent is sent to look for something that was renamed, deleted or never written.",
  example: {
    flagged: { "memory-bank/ferry.md": "See [[tide-tables]]." },
    clean: { "memory-bank/ferry.md": "See [[tide-tables]].", "memory-bank/tide_tables.md": "High water is at six." },
  },
  needs: { index: fileIndex },
  run({ files, statements }, { index }) {
    const linked = statements
      .filter((statement) => statement.file.role !== "instruction" && !isAccount(statement))
      .flatMap((statement) => wikilinksIn(statement).map((link) => ({ statement, link })));
    if (linked.length === 0) return [];
    // A skill is known by the name of its folder.
    const known = new Set([
      ...files.flatMap(noteKeys),
      ...index.files.flatMap((path) => path.split("/").slice(-2).map(noteKey)),
      ...index.files.flatMap((path) => NUMBERED.exec(nameOf(path))?.map(noteKey) ?? []),
    ]);
    const isInUse = linked.some(({ link }) => known.has(noteKey(link.text)));
    return linked
      .filter(({ link }) => /\p{L}/u.test(link.text) && !known.has(noteKey(link.text)))
      .filter(({ statement }) => (isInUse || POINTS.test(statement.text)) && !ELSEWHERE.test(statement.text))
      .map(
        ({ statement, link }): Draft => ({
          subject: [noteKey(link.text)],
          severity: SUBAGENT_MEMORY.test(statement.file.path) ? "info" : "yellow",
          message: `[[${link.text}]] leads to no note`,
          action: `Write that note, or correct the link in ${statement.file.path}`,
          cites: [cite(statement, link)],
        }),
      );
  },
});
