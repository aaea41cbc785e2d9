import { disputeDrafts } from "../conflicts/dispute-drafts.ts";
import { defineCheck } from "./check.ts";

export const opposedStances = defineCheck({
  id: "opposed-stances",
  kind: "contradiction",
  finds: "Two instructions, or two notes, of which one is for a thing and the other against it.",
  why: "The agent follows whichever it happens to weigh more, and that changes from one task to the next.",
  example: {
    flagged: { "CLAUDE.md": "Use Redis for caching.\n\nWe decided against Redis for caching." },
    clean: { "CLAUDE.md": "Use Redis for caching.\n\nWe decided against Redis for job queues." },
  },
  run: (facts) => disputeDrafts(facts, "contradiction", "Decide which holds, and remove the other"),
});
