import { type ArrivedPath, arrivedPaths } from "../evidence/since/arrivals.ts";
import { birthReceipt } from "../evidence/since/births.ts";
import { type FilledLack, filledLacks } from "../evidence/since/facilities.ts";
import { inCommit } from "../git/history.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const MAX_RECEIPTS = 3;

function lackDraft({ statement, span, facility, folder, birth, signs }: FilledLack): Draft {
  return {
    subject: [facility, folder],
    severity: "yellow",
    message: `${folder || "The project"} now has ${facility}, as ${signs[0]} shows`,
    action: `Update or remove the line in ${statement.file.path}`,
    cites: [cite(statement, span)],
    proof: [
      ...signs.slice(0, MAX_RECEIPTS).map((file) => ({ source: "code" as const, file, quote: `shows ${facility}` })),
      birthReceipt(birth, "no such file was there"),
    ],
  };
}

function pathDraft({ statement, span, path, arrival }: ArrivedPath): Draft {
  const { commit, date } = arrival;
  return {
    subject: [path],
    severity: "yellow",
    message: `${path} is said not to be there yet, but came ${inCommit(commit)}`,
    action: `Update the line in ${statement.file.path}`,
    cites: [cite(statement, span)],
    proof: [{ source: "git", commit, date, quote: `added ${arrival.path}` }],
  };
}

const EARLIER = { "CLAUDE.md": "There are no tests yet.", "cart.py": "" };

export const wrongAbsence = defineCheck({
  id: "wrong-absence",
  kind: "stale",
  finds: "A claim that the project lacks something, such as tests or a planned file, which it has gained since.",
  why: "An agent skips the tests, or builds the thing a second time.",
  example: {
    earlier: EARLIER,
    flagged: { ...EARLIER, "test_cart.py": "def test_total():\n    assert total([]) == 0" },
    clean: { ...EARLIER, "test_cart.py": "print(total([]))" },
  },
  needs: { lacks: filledLacks, paths: arrivedPaths },
  run: (_facts, { lacks, paths }) => [
    ...lacks.overtaken.map(lackDraft),
    ...paths.overtaken.map(pathDraft),
    ...lacks.untold.map(({ facility, folder }) => ({ unverified: [facility, folder] })),
    ...paths.untold.map(({ path }) => ({ unverified: [path] })),
  ],
});
