/** Small words that no English sentence has. */
const SMALL_WORDS = {
  dutch: "een het niet geen voor naar wordt zijn",
  french: "le les des une dans pour pas jamais avec sans sur est sont depuis",
  german: "der das den dem ein eine und nicht kein keine nie mit ohne bis aus statt ist sind wird wurde",
  indonesian: "yang dan di ke dari untuk dengan tidak bukan sudah akan",
  italian: "il gli della nel senza sono",
  polish: "nie jest dla przez oraz",
  portuguese: "uma em na nos nas sem foi pelo",
  spanish: "el los las del una para por con nunca sin que",
  turkish: "ve ile bir yerine olarak",
};

const SMALL_WORD = new RegExp(
  `(?<![\\w./-])(?:${Object.values(SMALL_WORDS).join(" ").replaceAll(" ", "|")})(?![\\w./-])`,
);

/** A letter outside ASCII. A lone Greek one is mostly a unit or a formula's. */
const OTHER_LETTER = /[^\p{ASCII}\p{Script=Greek}\p{Script=Common}\P{L}]|\p{Script=Greek}{2}/u;

/** Whether some of these words are in a language other than English. */
export function isOtherLanguage(words: string): boolean {
  return OTHER_LETTER.test(words) || SMALL_WORD.test(words);
}
