const TOP_LEVELS = "com|net|org|io|dev|app|ai|co|cloud|edu|gov|local|lan|internal|home|corp|test|example";

/** Where a pattern has a group, that group is the address. */
const ADDRESSES = [
  /\b[a-z][a-z\d+.-]{1,20}:\/\/[^\s`"'<>)\]]*[^\s`"'<>)\].,;]/gi,
  /\b(?:\d{1,3}\.){3}\d{1,3}(?::\d{1,5})?\b/g,
  /(?<![\w:])(?:[\da-f]{0,4}:){2,7}[\da-f]{1,4}(?![\w:])/gi,
  new RegExp(
    `(?<![\\w./-])(?:localhost|(?:[a-z\\d-]{1,63}\\.){1,6}(?:${TOP_LEVELS}))(?::\\d{1,5})?(?![\\w-]|\\.\\w)`,
    "gi",
  ),
  /(?:host(?:name)?|server)[`*"']{0,2}(?: ?[:=]| is)[ `*"']{0,4}([a-z][\w.-]{0,80}\w)/gi,
  /\b(?:ssh|host(?:name)?) `?([a-z][\w.@-]{0,80}\w)/gi,
  /:(\d{2,5})\b/g,
];

const ABOUT_PORTS = /(?<![a-z])ports?(?![a-z])|\blisten|\b(?:runs?|running|serve[sd]?) (?:on|at)\b|\s-p\s/i;

/** The URLs, hosts, IP addresses and ports in a text. It errs towards more, since more means that a person looks. */
export function addressesIn(text: string): string[] {
  const named = ADDRESSES.flatMap((pattern) => [...text.matchAll(pattern)].map((match) => match[1] ?? match[0]));
  const ports = ABOUT_PORTS.test(text) ? (text.match(/(?<![\w.])\d{2,5}(?!\w|\.\d)/g) ?? []) : [];
  return [...new Set([...named, ...ports])];
}
