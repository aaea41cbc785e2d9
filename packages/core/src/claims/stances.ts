import { wordsOf } from "../parse/inline.ts";
import type { Assertion, Mode, Reading } from "./claim.ts";
import { isName, isNobody, OPENING, objectAndScope, pattern, SUBJECT } from "./phrases.ts";

type Cue = [words: string, stance: Assertion["stance"], mode: Mode];

const NEGATION = "(?:never|(?:do|does|must|should|will|shall)(?: +not|n't)|won't|no longer)";
const DECIDED = "(?:decided|agreed|opted|voted|chose)";

/** The verbs that put a thing before or behind a project. The first that fits counts. */
const CUES: Cue[] = [
  [`${DECIDED} +(?:against(?: +using)?|not +to +use|to +(?:avoid|drop))`, "against", "commitment"],
  [`rejected|ruled +out|banned|stop(?:ped)? +using|(?:must +|should +)?${NEGATION} +uses?`, "against", "commitment"],
  [
    "(?:always +|should +|must +)?(?:avoids?(?: +using)?|stays? +away +from|steers? +clear +of)",
    "against",
    "preference",
  ],
  [
    `${DECIDED} +(?:on|for|to +use)|chose|picked|adopted|(?:standardi[sz]ed|settled) +on|went +with`,
    "for",
    "commitment",
  ],
  ["(?:always|must|should)(?: +always)? +uses?", "for", "commitment"],
  [
    "(?:always +|should +)?(?:prefers?(?: +(?:to +use|using))?|favou?rs?|sticks? +(?:to|with))|use(?! +cases?\\b)|install +with",
    "for",
    "preference",
  ],
  ["uses", "for", "observation"],
];

/** The same, said of the thing: "gRPC was ruled out". */
const PASSIVE_CUES: Cue[] = [
  ["rejected|ruled +out|banned|forbidden|not +(?:allowed|to +be +used)", "against", "commitment"],
  ["preferred|the +preferred +\\w+", "for", "preference"],
];

const ACTIVE = CUES.map(
  ([words, stance, mode]) =>
    [pattern(`${OPENING}(?:${SUBJECT}(?:'ve| +have| +has)?? +)??(?:${words}) +`), stance, mode] as const,
);
const PASSIVE = PASSIVE_CUES.map(
  ([words, stance, mode]) =>
    [pattern(`${OPENING}${SUBJECT} +(?:is|was|are|has +been) +(?:${words})\\b`), stance, mode] as const,
);
const RULE = pattern(`${OPENING}(?:(?:we|you) +)?(?:(?:must|should) +)??(?:(?<always>always)|${NEGATION}) +`);

/** Most statements have no cue at all, and this is far quicker to find out than where a subject ends. */
const ANY_CUE = new RegExp(
  `\\b(?:always|${NEGATION}|${[...CUES, ...PASSIVE_CUES].map(([words]) => words).join("|")})\\b`,
  "i",
);

/** In "Use A, B and C to sign in" the purpose limits each of the three. */
const LIST_WITH_PURPOSE = /^ *(?:, +\S{1,40} *){0,5},? +(?:and|or) +\S{1,40} +(?:to|for|in|when) +\w/;

function activeStance(text: string): Reading | undefined {
  for (const [cue, stance, mode] of ACTIVE) {
    const match = cue.exec(text);
    if (!match) continue;
    const who = wordsOf(match, "subject");
    const subject = who && !isNobody(who) ? who : undefined;
    const { object, scope = wordsOf(match, "opening") } = objectAndScope(text, match[0].length);
    if (!scope && LIST_WITH_PURPOSE.test(text.slice(object.end))) return undefined;
    // What matters of `cache(ttl)` is in its brackets.
    if (text[object.end] === "(" || !isName(object) || (subject && !isName(subject))) return undefined;
    return { predicate: "uses", subject, object, scope, stance, mode, span: object };
  }
  return undefined;
}

function passiveStance(text: string): Reading | undefined {
  for (const [cue, stance, mode] of PASSIVE) {
    const match = cue.exec(text);
    const object = match && wordsOf(match, "subject");
    if (!object || !isName(object) || isNobody(object)) continue;
    const { scope = wordsOf(match, "opening") } = objectAndScope(text, match[0].length - 1);
    return { predicate: "uses", object, scope, stance, mode, span: object };
  }
  return undefined;
}

/** "Always push to main" and "Never push to main" share their whole action, which is the object. */
function rule(text: string): Reading | undefined {
  const match = RULE.exec(text);
  if (!match) return undefined;
  const { clause: object } = objectAndScope(text, match[0].length);
  // "Never call `exit(1)`" and "Always call `exit(reason)`" differ in their brackets.
  if (!object.text.includes(" ") || text[object.end] === "(") return undefined;
  const stance = match.groups?.always ? "for" : "against";
  return { predicate: "does", object, scope: wordsOf(match, "opening"), stance, mode: "commitment", span: object };
}

export function readStance(text: string): Reading | undefined {
  if (!ANY_CUE.test(text)) return undefined;
  return activeStance(text) ?? passiveStance(text) ?? rule(text);
}
