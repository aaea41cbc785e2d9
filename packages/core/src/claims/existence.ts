import { withoutCode } from "../parse/inline.ts";
import { isAccount, parentsOf, type Statement } from "../parse/statement.ts";

/** Wording under which a name may well not exist today. */
const CUES = {
  negated: "not|never|no|none|don't|doesn't|won't|without|avoid|instead of|rather than",
  past: "was|were|removed|deleted|dropped|renamed|moved|replace[ds]|retired|merged|formerly|previous(?:ly)?|used to|legacy|old|deprecated|obsolete|migrated|gone",
  future:
    "creat(?:e[sd]?|ing)|new|generat(?:e[sd]?|ing)|writes?|written|outputs?|produces?|saved?|will|would|planned|proposed|future|todo|next steps",
  example: "e\\.g|examples?|for instance|such as|like",
  optional: "if|optional(?:ly)?|when present",
};

const CUE = new RegExp(`(?<![\\w/.-])(?:${Object.values(CUES).join("|")})(?![\\w/-]|\\.\\w)`, "i");

/** Whether a name in the statement is taken to exist now. The cue is as often in its context as in its own words. */
export function speaksOfWhatExists(statement: Statement): boolean {
  if (isAccount(statement) || statement.checked !== undefined) return false;
  const context = [statement, ...parentsOf(statement), statement.lead].map((near) => near?.text ?? "");
  return ![...context, statement.headings.at(-1) ?? ""].some((text) => CUE.test(withoutCode(text)));
}
