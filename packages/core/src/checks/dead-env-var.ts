import { nameFates } from "../evidence/names/overtaken.ts";
import { foreignFiles } from "../evidence/paths/foreign-files.ts";
import { defineCheck } from "./check.ts";
import { nameVerdict } from "./stale/name-verdicts.ts";

const PILE = { "CLAUDE.md": "Set the environment variables `KELP_URL` and `KELP_TRACE`." };

export const deadEnvVar = defineCheck({
  id: "dead-env-var",
  kind: "stale",
  finds: "An environment variable of the project that nothing reads.",
  why: "Setting it does nothing, and no error says so.",
  example: {
    flagged: { ...PILE, "main.ts": "connect(process.env.KELP_URL);" },
    clean: { ...PILE, "main.ts": "connect(process.env.KELP_URL, process.env.KELP_TRACE);" },
  },
  needs: { names: nameFates, foreign: foreignFiles },
  run: (facts, { names, foreign }) =>
    names.filter(({ mention }) => mention.kind === "variable").map((name) => nameVerdict(name, foreign, facts)),
});
