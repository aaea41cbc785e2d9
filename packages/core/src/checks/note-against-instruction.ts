import { disputeDrafts } from "../conflicts/dispute-drafts.ts";
import { defineCheck } from "./check.ts";

export const noteAgainstInstruction = defineCheck({
  id: "note-against-instruction",
  kind: "instruction-conflict",
  finds: "A note that opposes an instruction file, in stance or in value.",
  why: "The agent believes its own notes, so one can quietly overrule what its owner wrote.",
  example: {
    flagged: { "CLAUDE.md": "Never push to main.", "MEMORY.md": "Always push to main." },
    clean: { "CLAUDE.md": "Never push to main.", "MEMORY.md": "Always push to a branch." },
  },
  run: (facts) =>
    disputeDrafts(facts, "instruction-conflict", "Decide which holds, then correct the note or the instruction"),
});
