import { breachesOf } from "../ledger/breaches.ts";
import { type LedgerEntry, plainWords } from "../ledger/entry.ts";
import type { Statement } from "../parse/statement.ts";
import { shorten } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const ENTRY: LedgerEntry = {
  ...{ id: "5e771ed0", at: "2026-05-04T09:00:00.000Z", corrects: null, about: null, folder: "" },
  claim: "Use Redis for caching.",
  verdict: "confirmed",
  evidence: "The load test of 4 May.",
};

export const settledClaim = defineCheck({
  id: "settled-claim",
  kind: "contradiction",
  finds: "In a saved run, a statement that contradicts a confirmed entry of the ledger, or revives a refuted one.",
  why: "A question that a person has settled would otherwise be open again whenever an agent writes the old answer down.",
  example: {
    flagged: { "MEMORY.md": "We decided against Redis for caching." },
    clean: { "MEMORY.md": "We decided against Redis for job queues." },
    ledger: [ENTRY],
  },
  run(facts) {
    // Picking a side confirms one claim and refutes the other, and a statement that breaches both is one fault.
    const reported = new Set<Statement>();
    const breaches = breachesOf(facts, facts.ledger ?? []).toSorted(
      (a, b) => Number(a.entry.verdict === "refuted") - Number(b.entry.verdict === "refuted"),
    );
    return breaches.flatMap(({ entry: { id, at, claim, folder, verdict, evidence }, words }) =>
      words.flatMap(({ statement, span }): Draft[] => {
        if (reported.has(statement)) return [];
        reported.add(statement);
        const { path } = statement.file;
        const fault = verdict === "confirmed" ? "contradicts" : "revives";
        return [
          {
            subject: [folder, verdict, plainWords(claim)],
            severity: "yellow",
            message: `${path} ${fault} "${shorten(claim, 80)}", which was ${verdict} on ${at.slice(0, 10)}`,
            action: `Correct ${path}, or entry ${id} of the ledger`,
            cites: [cite(statement, span)],
            proof: [{ source: "code", file: "ledger", quote: `${claim} (${verdict}: ${evidence})` }],
          },
        ];
      }),
    );
  },
});
