import { sum } from "../collections.ts";
import type { Statement } from "../parse/statement.ts";
import type { PileFile } from "../pile/pile.ts";
import { type Twins, twinsAmong, wordingsOf } from "../restatements/twins.ts";
import { kilobytes, listOf, plural } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const MAX_RECEIPTS_A_SIDE = 6;

function statementsOf(file: PileFile, other: PileFile, areShared: boolean): Statement[] {
  return [...wordingsOf(file)].flatMap(([wording, [first]]) =>
    wordingsOf(other).has(wording) === areShared ? first : [],
  );
}

function toDraft([original, ...copies]: Twins): Draft {
  const [first] = copies;
  const shared = copies.flatMap((copy) => statementsOf(copy, original, true));
  const sides = [copies.flatMap((copy) => statementsOf(copy, original, false)), statementsOf(original, first, false)];
  const standIns = [shared, statementsOf(original, first, true)];
  const differing = sum(sides.map(({ length }) => length));
  const paths = [original, ...copies].map(({ path }) => path);
  const saved = kilobytes(sum(shared.map(({ text }) => Buffer.byteLength(text))));
  return {
    subject: paths.toSorted(),
    severity: "info",
    message: `${listOf(paths)} share ${plural(standIns[1]?.length ?? 0, "statement")}, and differ in ${differing || "none"}`,
    action: `Keep the shared text in ${original.path}, and import or link it from ${listOf(paths.slice(1))}; that saves ${saved}`,
    cites: sides.flatMap((own, at) =>
      own.length > 0
        ? own.slice(0, MAX_RECEIPTS_A_SIDE).map((statement) => cite(statement))
        : (standIns[at] ?? []).slice(0, 1).map((statement) => cite(statement, statement, "a copy")),
    ),
  };
}

const RULES = "Keep commits small.\nWrite the test first.\nName things plainly.\nExplain why in comments.\n";

export const twinFiles = defineCheck({
  id: "twin-files",
  kind: "restatement",
  finds: "Files that are copies of each other, with the lines where they differ.",
  why: "An edit reaches one of them, and from then on two agents follow different rules.",
  example: {
    flagged: { "AGENTS.md": RULES, "CLAUDE.md": `${RULES}Ask before a release.` },
    clean: { "AGENTS.md": RULES, "CLAUDE.md": "@AGENTS.md\n\nAsk before a release." },
  },
  run: ({ files }) => twinsAmong(files).map(toDraft),
});
