import { fileIndex } from "../evidence/file-index.ts";
import { type Home, trueHomes } from "../evidence/homes.ts";
import { inOtherCase, type MissingPath, missingPart, missingPaths } from "../evidence/paths.ts";
import { removedPaths } from "../evidence/removals.ts";
import type { Removal } from "../git/history.ts";
import type { FileIndex } from "../tree/file-index.ts";
import { folderOf, joinPath, nameOf } from "../tree/paths.ts";
import { cite, type Draft, defineCheck, type Unverified } from "./check.ts";

type Verdict = Pick<Draft, "severity" | "message" | "proof">;

function seenByGit({ path, commit, date, renamedTo }: Removal): Verdict {
  return {
    severity: "red",
    message: `${path} was ${renamedTo ? `renamed to ${renamedTo}` : "removed"} in ${commit.slice(0, 7)}`,
    proof: [{ source: "git", commit, date, quote: renamedTo ? `${path} → ${renamedTo}` : `removed ${path}` }],
  };
}

function livesElsewhere(path: string, { name, receipt }: Home): Verdict {
  return { severity: "red", message: `The code has ${name} in ${receipt.file}, not in ${path}`, proof: [receipt] };
}

function spelledOtherwise(path: string, real: string): Verdict {
  return {
    severity: "red",
    message: `${path} does not exist, but ${real} does: letter case counts`,
    proof: [{ source: "code", file: real, quote: real }],
  };
}

/** With no witness it must at least be a link, or name a file below a folder that the project has. */
function neverSeen({ reference, readings }: MissingPath, index: FileIndex): Verdict | undefined {
  const { path, form, statement } = reference;
  const [top = ""] = joinPath(path).split("/");
  const isAnchored = ["", statement.file.folder].some((base) => index.has(joinPath(base, top)));
  if (statement.file.isProcedure || (form !== "link" && !(isAnchored && /\.\w+$/.test(path)))) return undefined;
  const gone = missingPart(readings[0], index);
  const folder = statement.file.origin === "memory" && form === "link" ? folderOf(statement.file.path) : folderOf(gone);
  return {
    severity: form === "link" ? "red" : "yellow",
    message: `${path} does not exist`,
    proof: [{ source: "code", file: folder || ".", quote: `has no ${nameOf(gone)}` }],
  };
}

export const deadPath = defineCheck({
  id: "dead-path",
  kind: "stale",
  finds: "A path or link that leads to no file or folder.",
  why: "An agent that is sent to a missing file searches for it, guesses, or creates it again.",
  example: {
    flagged: { "CLAUDE.md": "Edit `src/sonar.ts` to add a probe.", "src/radar.ts": "" },
    clean: { "CLAUDE.md": "We dropped `src/sonar.ts` in May.", "src/radar.ts": "" },
  },
  needs: { missing: missingPaths, removed: removedPaths, homes: trueHomes, index: fileIndex },
  run(_facts, { missing, removed, homes, index }) {
    return missing.flatMap((entry): (Draft | Unverified)[] => {
      const { statement, span, path } = entry.reference;
      const [removal, home] = [removed.get(entry), homes.get(entry)];
      const otherCase = entry.readings.map((reading) => inOtherCase(reading, index)).find(Boolean);
      const verdict =
        (removal && seenByGit(removal)) ??
        (home && livesElsewhere(path, home)) ??
        (otherCase === undefined ? neverSeen(entry, index) : spelledOtherwise(path, otherCase));
      const subject = [missingPart(removal?.path ?? entry.readings[0], index)];
      if (!verdict) return [{ unverified: subject }];
      return [
        { ...verdict, subject, action: `Update the path in ${statement.file.path}`, cites: [cite(statement, span)] },
      ];
    });
  },
});
