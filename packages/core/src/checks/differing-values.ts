import { disputeDrafts } from "../conflicts/dispute-drafts.ts";
import { defineCheck } from "./check.ts";

export const differingValues = defineCheck({
  id: "differing-values",
  kind: "disagreement",
  finds: "Two instructions, or two notes, that give different values for one thing.",
  why: "At least one is wrong, and the agent cannot tell which.",
  example: {
    flagged: { "CLAUDE.md": "ship-cli is at 3.1.\n\nship-cli is at 4.0." },
    clean: { "CLAUDE.md": "ship-cli is at 3.1.\n\nship-cli is at 3.1.4." },
  },
  run: (facts) => disputeDrafts(facts, "disagreement", "Find the right value, and keep it in one place"),
});
