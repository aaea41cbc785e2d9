import { allMatches } from "./matches.ts";
import { replaceSpans, type Span } from "./span.ts";

export interface Secret extends Span {
  type: string;
}

type Pattern = [type: string, pattern: RegExp];

const SECRET_NAME = "(?:passw(?:or)?d|passphrase|secret|token|api[ _-]?key|(?:access|secret|private)[ _-]?key)";

/** Where a pattern has a group, only that group is the secret. Earlier rows name a secret that two rows match. */
const PATTERNS: Pattern[] = [
  ["private-key", /-----BEGIN [A-Z ]*PRIVATE KEY[A-Z ]*-----[\s\S]*?(?:-----END [A-Z ]*-----|$)/dg],
  ["anthropic-key", /(?<![A-Za-z0-9])sk-ant-[\w-]{16,}/dg],
  ["openai-key", /(?<![A-Za-z0-9])sk-(?=[\w-]{0,80}\d)[\w-]{20,}/dg],
  ["xai-key", /(?<![A-Za-z0-9])xai-[A-Za-z0-9]{20,}/dg],
  ["github-token", /(?<![A-Za-z0-9])(?:gh[pousr]_[A-Za-z0-9]{20,}|github_pat_\w{20,})/dg],
  ["gitlab-token", /(?<![A-Za-z0-9])glpat-[\w-]{20,}/dg],
  ["aws-key", /(?<![A-Za-z0-9])(?:AKIA|ASIA)[A-Z0-9]{16}(?![A-Z0-9])/dg],
  ["slack-token", /(?<![A-Za-z0-9])(?:xox[abeprs]|xapp)-[\w-]{10,}/dg],
  ["slack-webhook", /hooks\.slack\.com\/services\/([\w/]{20,})/dg],
  ["google-key", /(?<![A-Za-z0-9])AIza[\w-]{30,}/dg],
  ["stripe-key", /(?<![A-Za-z0-9])(?:[sr]k_(?:live|test)|whsec)_[A-Za-z0-9]{16,}/dg],
  ["npm-token", /(?<![A-Za-z0-9])npm_[A-Za-z0-9]{30,}/dg],
  ["telegram-token", /(?<!\d)\d{8,10}:[\w-]{35}(?![A-Za-z0-9])/dg],
  ["jwt", /(?<![A-Za-z0-9])eyJ[\w-]{8,2000}\.[\w-]{8,16000}\.[\w-]{8,}/dg],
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

/** Unless it stands for a value, as `$TOKEN` and `<password>` do. */
const VALUE = `(?![$<{=]|\\[REDACTED)("[^"\\n]{1,200}"|'[^'\\n]{1,200}'|[^\\s\`]{1,2000})`;
const SHORT_SECRET_NAME = "(?:(?<![a-z])(?:pass|pwd|auth|credentials?)|[_-]key)";

/** Too doubtful to report, and too likely to send away. */
const PRIVATE_PATTERNS: Pattern[] = [
  ["google-key", /(?<![A-Za-z0-9])(?:ya29\.|GOCSPX-)[\w.-]{20,}/dg],
  ["bearer-token", /(?:Bearer +(?=[\w.~+/=-]{20})|Authorization["']?: *["']?(?:Bearer|Basic|Token) +)([\w.~+/=-]+)/dgi],
  ["password", /:\/\/[^\s:/@]{0,100}:(?![$<{]|\d{1,5}\/)([^\s@]{1,200})@/dg],
  ["password", new RegExp(`(?:${SECRET_NAME}|${SHORT_SECRET_NAME})(?:=| = )${VALUE}`, "dgi")],
  // TOKEN_TTL=3600 is a setting.
  ["password", new RegExp(`${SECRET_NAME}[_-]\\w{1,30}=(?!\\d{1,7}\\b)${VALUE}`, "dgi")],
  [
    "email",
    /(?<![\p{L}\p{N}.%+_'-])([\p{L}\p{N}.%+_'-]+)@[\p{L}\p{N}-]{1,63}(?:\.[\p{L}\p{N}-]{1,63}){0,5}\.\p{L}{2}/dgu,
  ],
];

/** In order, and none overlapping another. */
export function findSecrets(text: string, patterns: readonly Pattern[] = PATTERNS): Secret[] {
  const found = patterns
    .flatMap(([type, pattern]) =>
      allMatches(text, pattern).map((match): Secret => {
        const [start, end] = match.indices?.[1] ?? [match.index, match.index + match[0].length];
        return { type, start, end };
      }),
    )
    .sort((a, b) => a.start - b.start);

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

/** For text that leaves the machine. It errs towards hiding too much, and also hides who owns an email address. */
export function redact(text: string): string {
  const isMask = ({ start, end }: Span): boolean => /^\[REDACTED:[\w-]+\]$/.test(text.slice(start, end));
  return maskSecrets(
    text,
    findSecrets(text, [...PATTERNS, ...PRIVATE_PATTERNS]).filter((secret) => !isMask(secret)),
  );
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
