import { groupBy, sum } from "../collections.ts";
import { manifestCopies } from "../restatements/manifest-copies.ts";
import { kilobytes, plural } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const MANIFEST = '{ "dependencies": { "react": "^19.1.0" } }';

export const repeatedManifest = defineCheck({
  id: "repeated-manifest",
  kind: "restatement",
  finds: "A note that copies versions or scripts from a manifest.",
  why: "The manifest is kept true by the build, and the copy goes stale with the next upgrade.",
  example: {
    flagged: { "MEMORY.md": "- React 19.1.0", "package.json": MANIFEST },
    clean: { "MEMORY.md": "- React 19.1.0 is pinned because of the date picker.", "package.json": MANIFEST },
  },
  needs: { copies: manifestCopies },
  run: (_, { copies }) =>
    [...groupBy(copies, ({ statement, original }) => `${statement.file.path}\n${original.file}`).values()].map(
      (same): Draft => {
        const [note, manifest] = [same[0].statement.file.path, same[0].original.file];
        const saved = kilobytes(sum(same.map(({ statement }) => Buffer.byteLength(statement.text))));
        return {
          subject: [note, manifest],
          severity: "info",
          message: `${note} repeats ${manifest} in ${plural(same.length, "line")}`,
          action: `Keep the copy in ${manifest}; dropping the note's saves ${saved}`,
          cites: same.map(({ statement }) => cite(statement)),
          proof: same.map(({ original }) => original),
        };
      },
    ),
});
