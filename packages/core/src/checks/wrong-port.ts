import { unique } from "../collections.ts";
import { type ComparedPort, comparedPorts } from "../evidence/values/ports.ts";
import { receiptOf } from "../evidence/words/search.ts";
import { wordAt } from "../evidence/words/sightings.ts";
import { listOf } from "../text/wording.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

const MAX_RECEIPTS = 3;

function verdictOn({ mention: { statement, span, port }, found, others }: ComparedPort): Verdict {
  const { file } = statement;
  if (found) return { confirmed: { file, span }, evidence: `${found.path} has it` };
  const subject = [port, file.folder];
  if (others.length === 0) return { unverified: subject };
  return {
    subject,
    severity: "yellow",
    message: `The configuration has port ${listOf(unique(others.map(wordAt)))}, not ${port}`,
    action: `Update the port in ${file.path}`,
    cites: [cite(statement, span)],
    proof: others.slice(0, MAX_RECEIPTS).map(receiptOf),
  };
}

const PILE = { "CLAUDE.md": "The API listens on port 3100." };

export const wrongPort = defineCheck({
  id: "wrong-port",
  kind: "stale",
  finds: "A port of the project's own server, where its configuration sets another.",
  why: "An agent calls the wrong port, and takes the server for broken.",
  example: { flagged: { ...PILE, ".env.example": "PORT=4100" }, clean: { ...PILE, ".env.example": "PORT=3100" } },
  needs: { ports: comparedPorts },
  run: (_facts, { ports }) => ports.map(verdictOn),
});
