import { managerOf, PACKAGE_MANAGERS } from "../claims/code/package-managers.ts";
import { statementsOfToday } from "../claims/code/statements.ts";
import { fileIndex } from "../evidence/file-index.ts";
import { isOwn } from "../evidence/words/code-files.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { folderOf, isWithin, joinPath, nameOf } from "../tree/paths.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

/** A tool that works with several package managers has a section on each. */
function hasSectionEach({ headings, file }: Statement, managers: [own: string, other: string]): boolean {
  const [own, other] = managers;
  return headings.at(-1)?.toLowerCase() === own && new RegExp(`^#+ ${other}\\s*$`, "im").test(file.text);
}

/** The guide to one part that names the project's package manager too has chosen another for that part. */
function isForPartWithItsOwn(file: PileFile, lock: { owner: string; path: string }): boolean {
  const isOfPart = file.folder !== folderOf(lock.path) || file.loading === "conditional";
  return isOfPart && new RegExp(`\\b${lock.owner} workspace`, "i").test(file.text);
}

export const wrongPackageManager = defineCheck({
  id: "wrong-package-manager",
  kind: "stale",
  finds: "Advice to install with one package manager, beside the lockfile of another.",
  why: "The install ignores the locked versions and leaves a second lockfile.",
  example: {
    flagged: { "CLAUDE.md": "Start with `npm install`.", "pnpm-lock.yaml": "" },
    clean: { "CLAUDE.md": "Start with `npm install -g pnpm`.", "pnpm-lock.yaml": "" },
  },
  needs: { index: fileIndex },
  run(facts, { index }) {
    return statementsOfToday(facts)
      .flatMap(managerOf)
      .map(({ statement, span, manager }): Verdict => {
        const { file } = statement;
        const group = PACKAGE_MANAGERS.find((managers) => manager in managers) ?? {};
        const locks = Object.entries(group).flatMap(([owner, names]) =>
          names
            .flatMap((name) => index.endingIn(name))
            .filter((path) => isOwn(path) && !index.isIgnored(path))
            .map((path) => ({ owner, path })),
        );
        const own = locks.find(({ owner }) => owner === manager);
        if (own) return { confirmed: { file, span }, evidence: `${own.path} is its lockfile` };
        const subject = [manager, file.folder];
        const other = locks.find(({ path }) => isWithin(folderOf(path), file.folder));
        // The statement may stand among commands for each package manager in turn.
        const isOffered =
          other &&
          new RegExp(`\\b${other.owner} (?:install|sync|add)`).test(
            file.text.slice(statement.block.start, statement.block.end),
          );
        if (!other || isOffered || hasSectionEach(statement, [manager, other.owner])) return { unverified: subject };
        if (isForPartWithItsOwn(file, other)) return { unverified: subject };
        const isKeptOut = group[manager]?.some((name) => index.has(joinPath(folderOf(other.path), name)));
        if (isKeptOut) return { unverified: subject };
        return {
          subject,
          severity: "yellow",
          message: `The project is locked with ${other.owner}, not ${manager}`,
          action: `Name ${other.owner} in ${file.path}`,
          cites: [cite(statement, span)],
          proof: [{ source: "code", file: other.path, quote: nameOf(other.path) }],
        };
      });
  },
});
