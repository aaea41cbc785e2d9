import { secretsOf, toReceipt } from "../audit/findings.ts";
import { type Cite, cite, type Facts } from "../checks/check.ts";
import { uniqueBy } from "../collections.ts";
import { withoutMarkup } from "../parse/inline.ts";
import { isAccount, type Statement } from "../parse/statement.ts";
import { speaksForProject } from "../pile/pile.ts";
import type { Excerpt, SharedClaim } from "../report/snapshot-types.ts";
import { overlaps } from "../text/span.ts";
import { readShared } from "./readings.ts";

const MAX_LENGTH = 400;

/** The user's own files are the same in every project, and each audit already compares them with its pile. */
function speaksOfToday(statement: Statement): boolean {
  const { file, kind, checked, text } = statement;
  const isProse = (kind === "sentence" || kind === "item") && text.length <= MAX_LENGTH;
  return isProse && speaksForProject(file) && !file.isProcedure && !isAccount(statement) && checked !== false;
}

/** What this pile says of hosts, shared services and the user, as data that can be stored. */
export function sharedClaimsOf({ statements }: Facts, excerptOf: (words: Cite) => Excerpt): SharedClaim[] {
  const said = statements
    .filter(speaksOfToday)
    .flatMap((statement) => readShared(withoutMarkup(statement.text)).map((reading) => ({ reading, statement })));
  return uniqueBy(said, ({ reading }) => JSON.stringify(reading))
    .filter(({ statement }) => !secretsOf(statement.file).some((secret) => overlaps(secret, statement)))
    .map(({ reading, statement }) => ({
      ...reading,
      receipt: toReceipt(cite(statement)),
      excerpt: excerptOf(cite(statement)),
    }));
}
