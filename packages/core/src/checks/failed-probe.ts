import { probeResults } from "../evidence/values/probes.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

const PILE = { "CLAUDE.md": "The tide data is on this machine." };

export const failedProbe = defineCheck({
  id: "failed-probe",
  kind: "stale",
  finds: "A claim that a probe in the user's configuration refutes.",
  why: "What a note says of a service or a machine can go stale with no change to the code.",
  example: {
    flagged: PILE,
    clean: { ...PILE, "data/tides.db": "" },
    userSettings: { probes: [{ claim: "tide data", file: "data/tides.db" }] },
  },
  needs: { results: probeResults },
  run(_facts, { results }) {
    return results.flatMap(({ probe, target, mentions, holds, account }) =>
      mentions.map(({ statement, span }): Verdict => {
        const subject = [probe.claim.toLowerCase()];
        if (holds === undefined) return { unverified: subject };
        if (holds) return { confirmed: { file: statement.file, span }, evidence: `${target} ${account}` };
        return {
          subject,
          severity: "yellow",
          message: `Your probe finds that ${target} ${account}`,
          action: `Check whether the claim in ${statement.file.path} still holds`,
          cites: [cite(statement, span)],
          proof: [{ source: "code", file: target, quote: account }],
        };
      }),
    );
  },
});
