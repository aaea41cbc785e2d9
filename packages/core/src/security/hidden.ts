import { commentsOf } from "../parse/comments.ts";
import { allMatches } from "../text/matches.ts";
import { type Span, spanOf } from "../text/span.ts";

/** Words that a reader of the file does not see as words. */
export interface Encoded extends Span {
  how: string;
  text: string;
}

const UNRENDERED =
  /^\[[^\]\n]{1,20}\]: *(?:#|<>) .+|<(\w{1,10}) [^<>]{0,200}?(?:display: *none|visibility: *hidden|font-size: *0(?![.\d])|(?<= )hidden(?=[ >]))[^<>]{0,200}>[\s\S]{0,2000}?<\/\1>/gim;

/** What rendered Markdown leaves out. */
export function unrenderedIn(text: string): Span[] {
  if (!text.includes("<") && !text.includes("]:")) return [];
  return [...commentsOf(text), ...allMatches(text, UNRENDERED).map(spanOf)];
}

function fromHex(run: string): string {
  return Buffer.from(run.replace(/%|\\x|\\u00/g, ""), "hex").toString();
}

function fromTags(run: string): string {
  return [...run].map((tag) => String.fromCharCode((tag.codePointAt(0) ?? 0) & 0x7f)).join("");
}

function fromEntities(run: string): string {
  return run.replace(/&#(\w+);/g, (_, code: string) => String.fromCharCode(Number(`0${code}`)));
}

const ENCODINGS: [how: string, pattern: RegExp, decode: (run: string) => string][] = [
  [
    "base64",
    /(?<![\w+/])[A-Za-z0-9+/]{28,8000}(?:\n[A-Za-z0-9+/]{4,100}(?==*$)){0,100}={0,2}/gm,
    (run) => Buffer.from(run, "base64").toString(),
  ],
  ["hexadecimal", /(?<!\w)(?:[0-9a-f]{2}){20,4000}|(?:(?:%|\\x|\\u00)[0-9a-f]{2}){20,4000}/gi, fromHex],
  ["character references", /(?:&#(?:\d{2,3}|x[0-9a-f]{2}); ?){15,4000}/gi, fromEntities],
  ["invisible characters", /[\u{e0020}-\u{e007e}]{10,4000}/gu, fromTags],
];

/** The runs that decode to readable words. Hashes, keys and pictures do not. */
export function encodedIn(text: string): Encoded[] {
  return ENCODINGS.flatMap(([how, pattern, decode]) =>
    allMatches(text, pattern)
      .map((match) => ({ ...spanOf(match), how, text: decode(match[0]) }))
      .filter((run) => run.text.includes(" ") && !/\ufffd.{0,20}\ufffd/s.test(run.text)),
  );
}
