import { groupBy, uniqueBy } from "../collections.ts";
import type { Variant } from "../names/clusters.ts";
import { LOOKS_BACK, renameIn } from "../names/renames.ts";
import { spellingsOf } from "../names/spellings.ts";
import { type Use, usesOfWords } from "../names/uses.ts";
import { isAccount } from "../parse/statement.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

function speaksOfToday({ statement }: Use, newName: string): boolean {
  const { text, headings } = statement;
  return (
    !isAccount(statement) &&
    !text.includes(newName) &&
    ![text, headings.at(-1) ?? ""].some((words) => LOOKS_BACK.test(words))
  );
}

export const formerName = defineCheck({
  id: "former-name",
  kind: "name-cluster",
  finds: "A name that is still in use, though the pile says that it was changed.",
  why: "An agent looks for the old name, or takes it for a second thing.",
  example: {
    flagged: { "CLAUDE.md": "Start `egret-api` first.\n\n`heron-api` was once `egret-api`." },
    clean: { "CLAUDE.md": "Start `heron-api` first.\n\n`heron-api` was once `egret-api`." },
  },
  run({ statements, config: { aliases, distinct } }) {
    const deliberate = new Set([...Object.values(aliases), ...distinct].flat());
    const said = statements.flatMap(renameIn).filter(({ from }) => !deliberate.has(from));
    const changedBack = new Set(said.map(({ from, to }) => `${to} ${from}`));
    const renames = uniqueBy(said, ({ from }) => from).filter(({ from, to }) => !changedBack.has(`${from} ${to}`));
    const uses = groupBy(
      usesOfWords(
        statements,
        renames.flatMap(({ from, to }) => [from, to]),
      ),
      ({ text }) => text,
    );
    return renames.flatMap(({ from, to, statement }): Draft[] => {
      const [first, ...more] = uses.get(from)?.filter((use) => speaksOfToday(use, to)) ?? [];
      if (!first) return [];
      const old: Variant = [first, ...more];
      const current = uses.get(to);
      return [
        {
          subject: [from],
          severity: "info",
          message: `${from} is still in use, though ${statement.file.path} says that it is now ${to}`,
          action: `Write ${to} in its place`,
          cites: old.map((use) => ({ ...cite(use.statement, use), replacement: to })),
          spellings: spellingsOf(current ? [old, current] : [old]),
        },
      ];
    });
  },
});
