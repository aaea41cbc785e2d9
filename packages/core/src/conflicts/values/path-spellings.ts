import type { PathReference } from "../../claims/claim.ts";
import { isFileName, isStandIn } from "../../claims/references/path-shapes.ts";
import { groupBy } from "../../collections.ts";
import { shift } from "../../text/span.ts";
import { type Matter, positionAt, undivided, valuesDiffer } from "../position.ts";
import { type Passage, passageOf } from "../scope/passages.ts";
import { isGeneralFile, isTimeless } from "./subjects.ts";

/** Endings between which a file is renamed, and which no project keeps side by side. */
const KINDRED_ENDINGS: Record<string, string> = { yaml: "yml", slnx: "sln", jsonc: "json" };

function writtenOf({ path, top = "" }: PathReference): string {
  return path.slice(top.length).replace(/^\.?\/|\/$/g, "");
}

/** A tool reads one such file, in whichever language. */
const TOOL_CONFIG = /(?<=\w\.config)\.[cm]?[jt]s$/;

function keyOf(written: string): string {
  const path = written.replace(TOOL_CONFIG, "");
  const ending = /\.(\w+)$/.exec(path)?.[1] ?? "";
  return (path.slice(0, path.length - ending.length) + (KINDRED_ENDINGS[ending] ?? ending))
    .toLowerCase()
    .replace(/[_-]/g, "");
}

/** "yes/no" and "design/review", unless backticks or a drawing make a path of them. */
function isChoiceOfWords({ path, form }: PathReference): boolean {
  return form !== "code" && form !== "diagram" && /^\[?[a-z]+\/[a-z]+\]?$/i.test(path);
}

/** A guide to a tool names its file as the tool's manual does, and a note on past work as it was then. */
function describesProject(passage: Passage): boolean {
  const { file } = passage.statement;
  return passage.standing === "current" && isTimeless(passage) && isGeneralFile(file);
}

/** One path in two spellings, of which a file system knows only one. */
export const pathSpellings: Matter = {
  exceptions: [],
  read(passages, { references }) {
    const paths = references.filter((reference): reference is PathReference => reference.type === "path");
    const spelled = [...groupBy(paths, (reference) => keyOf(writtenOf(reference)))].filter(([, group]) =>
      group.some((reference) => writtenOf(reference) !== writtenOf(group[0])),
    );
    const positions = spelled.flatMap(([key, group]) =>
      group.flatMap((reference) => {
        const { statement, span, form } = reference;
        const [passage, path] = [passageOf(passages).get(statement), writtenOf(reference)];
        // A name alone may be that of two files in two folders, unless a command takes it.
        const isPlaced =
          path.includes("/") ||
          TOOL_CONFIG.test(path) ||
          (isFileName(path) && (form === "argument" || form === "program"));
        if (!passage || !isPlaced || isStandIn(path) || isChoiceOfWords(reference)) return [];
        if (TOOL_CONFIG.test(path) && (reference.isExample || !describesProject(passage))) return [];
        const held = { topic: `path ${key}`, object: path, says: `names ${path}` };
        return positionAt(passage, shift(span, -statement.start), held);
      }),
    );
    return undivided(positions);
  },
  clash: valuesDiffer,
};
