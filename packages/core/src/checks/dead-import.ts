import { fileIndex } from "../evidence/file-index.ts";
import { folderOf, joinPath } from "../tree/paths.ts";
import { citeLines, type Draft, defineCheck } from "./check.ts";

export const deadImport = defineCheck({
  id: "dead-import",
  kind: "stale",
  finds: "An `@path` import of a file that does not exist.",
  why: "The agent loads nothing in its place and says nothing, so the rules that it should bring are silently gone.",
  example: {
    flagged: { "CLAUDE.md": "Style rules: @docs/style.md" },
    clean: { "CLAUDE.md": "Mail ops@wren.test and mark it `@Cached`." },
  },
  needs: { index: fileIndex },
  run({ files }, { index }) {
    return files.flatMap((file) =>
      file.imports.flatMap((named): Draft[] => {
        const path = /^[~/]/.test(named.target) ? named.target : joinPath(folderOf(file.path), named.target);
        // An ignored file is each developer's own, and a procedure may name what an earlier step writes.
        const mayBeAbsent =
          file.isProcedure || (file.origin === "project" && (index.isIgnored(path) || !index.isListed(path)));
        if (named.status !== "absent" || mayBeAbsent) return [];
        return [
          {
            subject: [path],
            severity: "red",
            message: `${file.path} imports ${named.target}, which does not exist`,
            action: `Correct or remove the import in ${file.path}`,
            cites: [citeLines(file, named)],
          },
        ];
      }),
    );
  },
});
