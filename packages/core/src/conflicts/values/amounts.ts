/** How far "about 100" may be off. */
const ROUGHLY = 0.1;

/** Reads "100", "~100" and "100+". Nobody rounds down to 1,948, so "1948+" was about the count of its day. */
function rangeOf(amount: string): [least: number, most: number] {
  const number = Number.parseFloat(amount.replace("~", ""));
  if (amount.startsWith("~")) return [number * (1 - ROUGHLY), number * (1 + ROUGHLY)];
  if (!amount.endsWith("+")) return [number, number];
  return [number, number % 5 === 0 || number < 20 ? Infinity : number * (1 + ROUGHLY / 2)];
}

/** Compares as far as both go, so that 94 and 94.3 are level. */
export function amountsClash(a: string, b: string): boolean {
  const [x, y] = [rangeOf(a), rangeOf(b)];
  return x[1] + 1 <= y[0] || y[1] + 1 <= x[0];
}

/** "One" and "two" say "a" and "both" more often than they count. */
const NUMBER_WORDS = "three four five six seven eight nine ten eleven twelve".split(" ");

/** A whole number that is no part of a range, a version, a name or a comparison. Of "7/9" it is the 9. */
export const AMOUNT = `(?<![\\w.,/<>≤≥#~$+–-])(?:\\d{1,5}/)?(?<amount>~?(?:\\d{1,3},\\d{3}|\\d{1,5})\\+?|${NUMBER_WORDS.join("|")})`;

/** In digits, with no separator. */
export function amountOf(words: string): string {
  const at = NUMBER_WORDS.indexOf(words.toLowerCase());
  return at < 0 ? words.replace(",", "") : String(at + 3);
}
