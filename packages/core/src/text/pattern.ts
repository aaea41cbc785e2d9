/** The part of each property that a plain text can hold. U+FE0F is the mark that makes a sign an emoji. */
const PLAIN_PART: Record<string, string> = { L: "A-Za-z", Lu: "A-Z", Ll: "a-z", N: "0-9", M: "\\uFE0F" };

const NOT_ASCII = /[^\0-\x7f]/;
const OTHER_LETTER = /(?![\0-\x7f]|\ufe0f)[\p{L}\p{N}\p{M}]/u;

export function isAscii(text: string): boolean {
  return !NOT_ASCII.test(text);
}

/** One pattern after another is tried on the same text. */
let lastPlain = "";

/** Whether all of its letters and digits are ASCII. Dashes, arrows and emoji are welcome. */
function isPlain(text: string): boolean {
  if (text !== lastPlain && !isAscii(text) && OTHER_LETTER.test(text)) return false;
  lastPlain = text;
  return true;
}

function forPlainText(source: string): string {
  let inClass = false;
  return source.replace(/\\p\{(\w+)\}|\\.|[[\]]/g, (token, property = "") => {
    if (token.length === 1) inClass = token === "[";
    const part = PLAIN_PART[property];
    if (part === undefined) return token;
    return inClass ? part : `[${part}]`;
  });
}

/**
 * A regular expression that knows the letters of every script, and pays for that only when a text has them. V8 takes
 * about a millisecond to compile each `\p{L}`, which for a sentence's pattern is far more than all of its matching.
 */
export class Pattern {
  readonly #source: string;
  readonly #flags: string;
  #plain: RegExp | undefined;
  #full: RegExp | undefined;

  constructor(source: string, flags: string) {
    this.#source = source;
    this.#flags = flags;
  }

  /** An expression that matches in this text just as the source does. */
  for(text: string): RegExp {
    if (isPlain(text)) {
      this.#plain ??= new RegExp(forPlainText(this.#source), this.#flags);
      return this.#plain;
    }
    this.#full ??= new RegExp(this.#source, this.#flags);
    return this.#full;
  }

  exec(text: string): RegExpExecArray | null {
    return this.for(text).exec(text);
  }

  test(text: string): boolean {
    return this.for(text).test(text);
  }
}
