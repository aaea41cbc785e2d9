import type { PathReference } from "../../claims/claim.ts";
import { isFileName, isStandIn } from "../../claims/references/path-shapes.ts";
import { groupBy } from "../../collections.ts";
import { shift } from "../../text/span.ts";
import { type Matter, positionAt, undivided, valuesDiffer } from "../position.ts";
import { passageOf } from "../scope/passages.ts";

/** Endings between which a file is renamed, and which no project keeps side by side. */
const KINDRED_ENDINGS: Record<string, string> = { yaml: "yml", slnx: "sln", jsonc: "json" };

function writtenOf({ path, top = "" }: PathReference): string {
  return path.slice(top.length).replace(/^\.?\/|\/$/g, "");
}

function keyOf(path: string): string {
  const ending = /\.(\w+)$/.exec(path)?.[1] ?? "";
  return (path.slice(0, path.length - ending.length) + (KINDRED_ENDINGS[ending] ?? ending))
    .toLowerCase()
    .replace(/[_-]/g, "");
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
        const isPlaced = path.includes("/") || (isFileName(path) && (form === "argument" || form === "program"));
        if (!passage || !isPlaced || isStandIn(path)) return [];
        const held = { topic: `path ${key}`, object: path, says: `names ${path}` };
        return positionAt(passage, shift(span, -statement.start), held);
      }),
    );
    return undivided(positions);
  },
  clash: valuesDiffer,
};
