import type { Ignore } from "../parse/ignores.ts";
import type { PileFile } from "../pile/pile.ts";
import { citeLines, type Draft, defineCheck, wordsAt } from "./check.ts";

export const unusedIgnore = defineCheck({
  id: "unused-ignore",
  kind: "hygiene",
  finds: "A `pilecheck-ignore` comment that silences nothing.",
  why: "It would hide the next real fault in that block.",
  example: {
    flagged: {
      "CLAUDE.md": "<!-- pilecheck-ignore dead-path: made by the build -->\nSee `src/api.ts`.",
      "src/api.ts": "",
    },
    clean: {
      "CLAUDE.md": "<!-- pilecheck-ignore dead-path: made by the build -->\nSee `src/api.ts`.",
      "src/app.ts": "",
    },
  },
  run: ({ unusedIgnores = [] }) => unusedIgnores.map(toDraft),
});

function toDraft({ file, ignore }: { file: PileFile; ignore: Ignore }): Draft {
  return {
    subject: [file.path, wordsAt(file, ignore)],
    severity: "info",
    message: `This comment silences no ${ignore.check ? `${ignore.check} ` : ""}finding`,
    action: `Remove the comment from ${file.path}`,
    cites: [citeLines(file, ignore)],
  };
}
