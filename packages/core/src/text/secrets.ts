import { replaceSpans, type Span } from "./span.ts";

export interface Secret extends Span {
  type: string;
}

const SECRET_NAME = "(?:passw(?:or)?d|passphrase|secret|token|api[ _-]?key|(?:access|secret|private)[ _-]?key)";

/** Where a pattern has a group, only that group is the secret. Earlier rows name a secret that two rows match. */
const PATTERNS: [type: string, pattern: RegExp][] = [
  ["private-key", /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]*?(?:-----END [A-Z ]*-----|$)/dg],
  ["anthropic-key", /\bsk-ant-[\w-]{16,}/dg],
  ["openai-key", /\bsk-(?=[\w-]{0,80}\d)[\w-]{20,}/dg],
  ["xai-key", /\bxai-[A-Za-z0-9]{20,}/dg],
  ["github-token", /\b(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,})/dg],
  ["gitlab-token", /\bglpat-[\w-]{20,}/dg],
  ["aws-key", /\b(?:AKIA|ASIA)[A-Z0-9]{16}\b/dg],
  ["slack-token", /\b(?:xox[abeprs]|xapp)-[\w-]{10,}/dg],
  ["slack-webhook", /hooks\.slack\.com\/services\/([\w/]{20,})/dg],
  ["google-key", /\bAIza[\w-]{30,}/dg],
  ["stripe-key", /\b(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/dg],
  ["npm-token", /\bnpm_[A-Za-z0-9]{30,}/dg],
  ["telegram-token", /(?<!\d)\d{8,10}:[\w-]{35}(?![\w-])/dg],
  ["jwt", /(?<![\w-])eyJ[\w-]{8,}\.[\w-]{8,}\.[\w-]{8,}/dg],
  ["bearer-token", /\b(?:Bearer|Authorization: *Basic) +(?=[\w.~+/=-]{0,80}[\d=])([\w.~+/=-]{12,})/dgi],
  ["password", /:\/\/[^\s:/@]{0,100}:(?![$<{])([^\s/]{1,200})@/dg],
  ["password", new RegExp(`${SECRET_NAME}=["']?(?![$<{=])([^\\s"'\`&]{4,})`, "dgi")],
  ["password", new RegExp(`${SECRET_NAME}["']? ?[:=] ?["'](?![$<{])([^"'\\n]{4,200})["']`, "dgi")],
  // In prose a plain word often follows the colon, so the value must look made up.
  [
    "password",
    new RegExp(
      `${SECRET_NAME}[*\`]{0,2}(?::| =| is)[* \`]{1,5}(?![$<{])(?=[^\\s\`]{0,80}[\\d!@#])([^\\s\`]{6,})`,
      "dgi",
    ),
  ],
];

/** In order, and none overlapping another. */
export function findSecrets(text: string): Secret[] {
  const found = PATTERNS.flatMap(([type, pattern]) =>
    [...text.matchAll(pattern)].map((match): Secret => {
      const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
      return { type, start, end };
    }),
  ).sort((a, b) => a.start - b.start);

  const secrets: Secret[] = [];
  for (const secret of found) {
    const last = secrets.at(-1);
    if (last && secret.start < last.end) last.end = Math.max(last.end, secret.end);
    else secrets.push(secret);
  }
  return secrets;
}

/** Keeps the line ends of a secret that spans lines, so that line numbers still hold. */
export function maskSecrets(text: string, secrets: readonly Secret[] = findSecrets(text)): string {
  return replaceSpans(text, secrets, (words, { type }) => words.replace(/[^\n]+/g, `[REDACTED:${type}]`));
}

/** The words of `within`, masked, and where `marked` lies in them. `secrets` are those of the whole text. */
export function maskedSlice(
  text: string,
  secrets: readonly Secret[],
  within: Span,
  marked: Span,
): { text: string; mark: [number, number] } {
  const upTo = (end: number): string => {
    const inside = secrets
      .filter((secret) => secret.start < end && secret.end > within.start)
      .map(({ type, start, end: stop }) => ({
        type,
        start: Math.max(start - within.start, 0),
        end: Math.min(stop, end) - within.start,
      }));
    return maskSecrets(text.slice(within.start, end), inside);
  };
  return { text: upTo(within.end), mark: [upTo(marked.start).length, upTo(marked.end).length] };
}
