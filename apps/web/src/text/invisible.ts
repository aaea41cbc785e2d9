// Controls, and format characters that hide or reorder text. The joiners stay, since emoji and some scripts need them.
const INVISIBLE = /(?![\t\n\u200c]|\u200d)[\p{Cc}\p{Cf}]/gu;

/** Spells out what a reader would not see, so that a quote cannot look other than it reads to an agent. */
export function revealInvisible(text: string): string {
  return text.replace(INVISIBLE, (character) => {
    const code = character.codePointAt(0) ?? 0;
    return `‹U+${code.toString(16).toUpperCase().padStart(4, "0")}›`;
  });
}
