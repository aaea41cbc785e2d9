import type { Trait } from "../claims/code/style.ts";
import { codeReceipt } from "../evidence/code-receipt.ts";
import { type ComparedStyle, comparedStyles } from "../evidence/stack/styles.ts";
import { cite, defineCheck, type Verdict } from "./check.ts";

const WORDINGS: Record<Trait, (value: string) => string> = {
  indent: (value) => (value === "tab" ? "tabs" : `an indent of ${value}`),
  quotes: (value) => `${value} quotes`,
  "line length": (value) => `lines of ${value}`,
};

function verdictOn({ mention: { statement, span, trait, value }, settings }: ComparedStyle): Verdict {
  const { file } = statement;
  const agreeing = settings.find((setting) => setting.value === value);
  if (agreeing) return { confirmed: { file, span }, evidence: `${agreeing.path} has the same` };
  const subject = [trait, value, file.folder];
  // A default may be overruled in a file that is not read here, so it refutes nothing.
  const written = settings.find(({ key }) => key);
  if (!written) return { unverified: subject };
  const { path, text, key = "" } = written;
  const start = Math.max(text.indexOf(key), 0);
  return {
    subject,
    severity: "yellow",
    message: `${path} asks for ${WORDINGS[trait](written.value)}, not ${WORDINGS[trait](value)}`,
    action: `Remove the rule from ${file.path} and leave it to the formatter`,
    cites: [cite(statement, span)],
    proof: [codeReceipt(path, text, { start, end: start + key.length })],
  };
}

const PILE = { "CLAUDE.md": "Use single quotes." };

export const wrongStyle = defineCheck({
  id: "wrong-style",
  kind: "stale",
  finds: "An indent, quote style or line length that the formatter's configuration contradicts.",
  why: "The agent and the formatter undo each other's work.",
  example: {
    flagged: { ...PILE, ".prettierrc": '{ "singleQuote": false }' },
    clean: { ...PILE, ".prettierrc": '{ "singleQuote": true }' },
  },
  needs: { styles: comparedStyles },
  run: (_facts, { styles }) => styles.map(verdictOn),
});
