// Control characters can drive a terminal, and direction marks can reorder what it shows.
const UNPRINTABLE = /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]/gu;

export function unicodeEscape(character: string): string {
  return `\\u${character.charCodeAt(0).toString(16).padStart(4, "0")}`;
}

/** One line that a terminal or a CI log shows as it is, and never obeys. */
export function printable(text: string): string {
  return text
    .replace(/[\n\t]/g, " ")
    .replace(UNPRINTABLE, unicodeEscape)
    .replace(/^(\s*):(?=:)/, "$1\\:")
    .replaceAll("##[", "##\\[");
}
