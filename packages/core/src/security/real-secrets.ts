import type { PileFile } from "../pile/pile.ts";
import type { Secret } from "../text/secrets.ts";
import { settingOf } from "./setting.ts";

// Masking errs towards hiding too much. A finding needs a value that could be real, and that guards something.

const PLACEHOLDER =
  /example|sample|dummy|fake|placeholder|redacted|change.?(?:me|this)|replace|your|insert|x{4}|\*{3}|\.{3}|…|123456|abcdef|(?:^|[_-])(?:here|my|mock|demo)(?:[_-]|$)|(.)\1{5}/i;
const STOCK_WORD = /passw|p[a@]ssw|secret|token|api.?key|test|admin|postgres|local|dev(?![a-z])|hunter2|qwerty|abc123/i;
/** A variable, call, path, version or reference into a vault. */
const CODE =
  /[(){}<>[\]\\\s]|^[$%~./@-]|^[A-Z][A-Z\d]*(?:_[A-Z\d]+)+$|^[a-z]\w*(?:\.[A-Za-z]\w*)+$|:\/\/|^v?\d[\d.:TZ-]+$/;
const IDENTIFIER = /^[a-z]+\d{0,3}(?:[_/-][a-z]+\d{0,3}|[_-]\d{1,4})+$/;
const LOCAL_HOST =
  /^@(?:localhost|127\.|0\.0\.0\.0|\[|host\.docker|[\w-]+(?![\w.-])|[$<{]|[\w.-]*(?:example|your)|[\w.-]+\.(?:local|test|localhost)(?![\w.-]))/i;
const NOT_LIVE =
  /\b(?:local(?:ly|host)?|dev|development|tests?|testing|seed\w*|demo|docker|examples?|fixtures?|mock|responses?|bad|wrong|never)\b|127\.0\.0\.1|❌/i;
/** A badge's token is made to be shown, and the others open nothing. */
const GUARDS_NOTHING = /(?:\.svg\?|csrf|xsrf|page|progress|next|continuation|cursor)[_-]?token\W{1,5}$/i;
const LIVE = /\b(?:prod|production|staging|live)\b/i;

/** The settings that git ignores are where an agent's environment is meant to be kept. */
function isWhereItBelongs({ path, text }: PileFile, { start }: Secret): boolean {
  return path.endsWith("settings.local.json") && /"[A-Z\d_]+": *"$/.test(text.slice(Math.max(start - 80, 0), start));
}

function isPassword(value: string, { text }: PileFile, secret: Secret): boolean {
  if (CODE.test(value) || STOCK_WORD.test(value)) return false;
  const isMadeUp = value.length >= 8 && new Set(value).size >= 6 && /\d/.test(value) && /[a-z]/i.test(value);
  const rest = text.slice(secret.end, secret.end + 100);
  if (rest.startsWith("@")) return !LOCAL_HOST.test(rest) && (isMadeUp || value.length >= 12);
  const { before, after, lead } = settingOf(text, secret);
  if (GUARDS_NOTHING.test(before)) return false;
  const around = `${lead} ${before} ${after}`.replaceAll("_", " ");
  return isMadeUp && !IDENTIFIER.test(value) && (LIVE.test(around) || !NOT_LIVE.test(around));
}

/** Tokens that are made to be published, or that come from a tutorial. */
function isPublicToken(token: string): boolean {
  const claims = Buffer.from(token.split(".")[1] ?? "", "base64url").toString();
  return /"role": ?"anon"|demo|John Doe|1234567890|example/i.test(claims);
}

function isForThisMachine({ text }: PileFile, secret: Secret): boolean {
  const { before, after } = settingOf(text, secret);
  return /\/\/(?:localhost|127\.0\.0\.1)\b/.test(before + after);
}

/** Without the punctuation that masking takes along. */
export function secretValue({ text }: PileFile, { start, end }: Secret): string {
  return text.slice(start, end).replace(/["'.,;]{1,2}$/, "");
}

export function isRealSecret(file: PileFile, secret: Secret): boolean {
  const value = secretValue(file, secret);
  if (secret.type === "private-key") return /^[^\n]{0,60}(?:\s|\\n|[\w-]+: .*\n){1,20}[A-Za-z0-9+/]{40}/.test(value);
  if (PLACEHOLDER.test(value) || isWhereItBelongs(file, secret)) return false;
  if (secret.type === "jwt") return !isPublicToken(value) && !isForThisMachine(file, secret);
  if (secret.type === "password" || secret.type === "bearer-token") return isPassword(value, file, secret);
  // An issued key has a long random part, which a name such as "sk-learn-pipeline-v2" lacks.
  return value.split(/[_-]/).some((part) => part.length >= 12 && /[A-Z\d]/.test(part) && new Set(part).size >= 8);
}
