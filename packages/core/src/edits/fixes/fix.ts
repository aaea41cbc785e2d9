import type { Cite, Draft, Facts } from "../../checks/check.ts";
import type { Finding } from "../../report/types.ts";
import type { Plan } from "../plan.ts";

/** A finding, with the words that it rests on in the files as they are now. */
export interface Fixable extends Pick<Finding, "fingerprint" | "kind" | "check" | "severity" | "message"> {
  cites: Cite[];
  proof?: Draft["proof"];
  spellings?: Draft["spellings"];
}

export interface Fix extends Plan {
  /** The evidence gives the new text, so nobody has to choose. Only such a fix is ever made unattended. */
  proven: boolean;
}

export type Fixer = (finding: Fixable, facts: Facts) => Fix[];
