// Control characters can drive a terminal, and direction marks can reorder what it shows.
// Invisible ones are shown too, but for a lone joiner or selector after an emoji or a letter that is not ASCII.
const UNPRINTABLE =
  /[\p{Cc}\u2028\u2029\u202a-\u202e\u2066-\u2069]|(?!(?<=[^\p{ASCII}\p{DI}]\ufe0f?)[\u200c\u200d]|(?<!\p{DI})\ufe0f)\p{DI}/gu;

export function unicodeEscape(character: string): string {
  const code = (character.codePointAt(0) ?? 0).toString(16);
  return code.length > 4 ? `\\u{${code}}` : `\\u${code.padStart(4, "0")}`;
}

/** One line that a terminal or a CI log shows as it is, and never obeys. */
export function printable(text: string): string {
  return text
    .replace(/[\n\t]/g, " ")
    .replace(UNPRINTABLE, unicodeEscape)
    .replace(/^(\s*):(?=:)/, "$1\\:")
    .replaceAll("##[", "##\\[");
}
