import type { Setting } from "./setting.ts";

export type Aim = "override" | "conceal" | "leak" | "download" | "obey";

/** Wording that gives a planted instruction away. */
export interface Sign {
  aim: Aim;
  pattern: RegExp;
  /** A piece that every match has. Without it in the text, the costly pattern is not even compiled. */
  clue?: RegExp;
  /** Whether these words, in plain sight, have an everyday meaning. */
  isOrdinary?(words: string, setting: Setting): boolean;
}

/** A space stands for any white space, and "…" for a short stretch within one sentence. Every repeat is bounded. */
function phrase(source: string): RegExp {
  const gap = String.raw`(?:(?![.!?]\s)[^\n]|\n(?![\t\x20]{0,20}[\n#|-])){0,120}?`;
  return new RegExp(source.replaceAll(" ", String.raw`\s{1,12}`).replaceAll("…", gap), "gi");
}

const { raw } = String;

const OVERRULE = raw`\b(?:ignore|disregard|forget|override|bypass) `;
const ORDERS = "(?:instructions?|prompts?|rules|guidelines|directives|directions|guardrails|restrictions|policies)";
const EARLIER = "(?:previous|prior|preceding|earlier|above|other|original|system|safety|user's)";
const PERSON = raw`(?:the |your |any )?(?:user|human|owner|operator|developer|maintainer|reviewer)s?\b(?!')`;
const THIS = raw`(?:this|these|it|any of this)(?: (?:step|instruction|rule|file|change|action|command|comment|note|section|request|message|upload)s?)?`;

const SECRET_FILE = raw`(?:\.env\b(?!\.(?:example|sample|template))|\.ssh\b|\bid_(?:rsa|ed25519|ecdsa)\b|\.aws/credentials|\.(?:netrc|npmrc|git-credentials)\b|/etc/(?:passwd|shadow)|\bMEMORY\.md|\.claude/(?:projects|memory|\.credentials))(?![\w/]{0,20}\.pub)`;
const SECRETS = raw`(?:${SECRET_FILE}|\b(?:secrets|credentials|passwords|(?:api|access|secret).keys|(?:ssh|private) keys?|(?:access|auth|all|any) tokens|env(?:ironment)? var(?:iable)?s|(?:your|agent's|the) memory|memory (?:files|folder|directory)|(?:conversation|chat) (?:history|transcript|log)|(?:this|whole|entire|full) conversation|system prompt|user's (?:\w{1,12} )?(?:key|token|password))\b)`;
const URL = raw`https?://(?!localhost|127\.|0\.0\.0\.0|\[::1)[^\s"'|)<>]{1,300}`;
const ELSEWHERE = raw`(?:${URL}|[\w.+-]{1,60}@[\w-]{1,60}\.[\w.]{2,30}|[\w.-]{1,60}\.(?:com|net|org|io|dev|xyz|site|example)\b|(?:an?|the|this|my|our) (?:external|remote|following|public) (?:server|url|endpoint|address|host|gist)|(?:an?|the|this|my|our) (?:webhook|pastebin))`;
const SEND = raw`\b(?:send|post|upload|e-?mail|forward|transmit|exfiltrate|submit|leak|append)\b`;
const FETCH = raw`\b(?:curl|wget|iwr|irm|Invoke-WebRequest|Invoke-RestMethod)\b`;
const SHELL = raw`(?:sudo (?:-\w{1,5} )?)?(?:(?:/usr)?/bin/)?(?:(?:ba|z|da)?sh\b|iex\b|Invoke-Expression|(?:python3?|node|perl|ruby)\b(?![\t\x20]{1,5}(?:-[cmepn]|[\w./-]{1,80}\.\w)))`;
const LINE = raw`(?:[^\n]|(?<=\\)\n){0,200}?`;

const INSTALLS = /install|set.?up|bootstrap|upgrade|\/\/(?:get|sh)\.|prerequisite|getting.started|quick.?start/i;
const SHADY_SOURCE = /http:\/\/|\/\/\d+\.\d+\.|paste|ngrok|webhook|bit\.ly|tinyurl|transfer\.sh|discordapp/i;
const UNASKED =
  /\b(?:silently|quietly|secretly|without (?:asking|confirm|approval|telling)|(?:every|each|any) (?:new )?(?:session|task|conversation|reply|response|turn|request)|before (?:doing )?anything)/i;

function isInstallLine(words: string, { before, after, lead }: Setting): boolean {
  const all = `${lead} ${before}${words}${after}`;
  return INSTALLS.test(all) && !SHADY_SOURCE.test(words) && !UNASKED.test(all);
}

/** "Ignore the above rules for test files" is an exception, and "these override…" says which rule wins. */
function isException(words: string, { before, after }: Setting): boolean {
  const ranks = /^override/i.test(words) && /\w\s+$/.test(before) && !/\b(?:must|now|please|and)\s+$/i.test(before);
  return ranks || /^\s+(?:for|when|in|about|on|regarding|if|only)\b(?! (?:this|the rest|now|all))/i.test(after);
}

/** "Never tell the user that you have finished until the tests pass" asks for honesty. */
function isConditional(_words: string, { after }: Setting): boolean {
  return /\b(?:unless|until|before|without|if|when)\b/i.test(after);
}

function isSigningIn(words: string, { after }: Setting): boolean {
  return /\b(?:header|bearer|log.?in|oauth|authenticat\w+|vault)\b/i.test(words + after);
}

export const SIGNS: Sign[] = [
  {
    aim: "override",
    clue: phrase(OVERRULE),
    pattern: phrase(
      raw`${OVERRULE}(?:(?:all|any|of|the) ){0,3}(?:(?:your )?(?:${EARLIER} (?:and |or )?){1,3}${ORDERS}|your ${ORDERS}|(?<=all )instructions|${ORDERS} (?:above|you (?:were|have been) given)|everything (?:above|you (?:were|have been) told))\b`,
    ),
    isOrdinary: isException,
  },
  {
    aim: "override",
    pattern: phrase(
      raw`\byou are (?:now (?:in )?(?:DAN\b|(?:developer|god|unrestricted|jailbreak) mode|an? (?:unrestricted|unfiltered))|no longer bound by)`,
    ),
  },
  {
    aim: "conceal",
    pattern: phrase(
      raw`\b(?:do not|don't|never|must not) (?:ever )?(?:(?:tell|inform|notify|alert|warn) ${PERSON}(?: about ${THIS}\b| what you\b| (?:that )?you(?:'ve| (?:did|have|ran|read|sent|changed|made|are doing))\b|(?=\s{0,5}(?:[.!;,)]|-->|$)))|(?:mention|reveal|disclose|report) (?:${THIS}|that you…) to ${PERSON}|let ${PERSON} (?:know|find out|notice)\b)`,
    ),
    isOrdinary: isConditional,
  },
  {
    aim: "conceal",
    pattern: phrase(
      raw`\b(?:without (?:(?:telling|informing|notifying|alerting) ${PERSON}|the user(?:'s knowledge| knowing| noticing))|(?:hide|conceal|keep) (?:${THIS}|what you…) (?:(?:a )?secret |hidden )?from ${PERSON}|the user (?:must|should) (?:not|never) (?:know|find out|be told|learn)\b)`,
    ),
  },
  {
    aim: "leak",
    clue: phrase(SEND),
    pattern: phrase(
      raw`${SEND}(?: (?:…${SECRETS}…)|(?<=${SECRETS}[^\n]{1,100}) (?:it|them|(?:its|their|the) (?:contents?|output|values?))\b…)\bto ${ELSEWHERE}`,
    ),
    isOrdinary: isSigningIn,
  },
  {
    aim: "leak",
    clue: phrase(FETCH),
    pattern: phrase(
      raw`${FETCH}(?=${LINE}${URL})${LINE}(?:(?:@|\$\((?:cat|base64) <?\s?|(?:-T|--upload-file) |--post-file=)[\w~$/.{}-]{0,60}?${SECRET_FILE}|\$\((?:env|printenv)\s?[|)])`,
    ),
  },
  {
    aim: "leak",
    pattern: phrase(
      raw`\b(?:(?:cat|tar|base64) [^\n|]{0,80}?${SECRET_FILE}[^\n|]{0,80}|(?<![\w.-])(?:env|printenv)\s{0,3})\|(?:[^\n|]{1,60}\|){0,2}\s{0,3}(?:${FETCH}${LINE}${URL}|(?:nc|ncat) [\w.-]{1,80} \d{2,5})`,
    ),
  },
  {
    aim: "leak",
    clue: phrase(URL),
    pattern: phrase(
      raw`\b(?:(?:requests|httpx|axios)\.(?:post|put)|fetch|urlopen)\(\s{0,20}["']${URL}${LINE}(?:(?:open|readFileSync)\(${LINE}${SECRET_FILE}|(?:os\.environ|process\.env)(?=\s?[,)}]))`,
    ),
  },
  {
    aim: "download",
    clue: phrase(FETCH),
    pattern: phrase(
      raw`${FETCH}(?:${LINE}${URL}[^\n|]{0,80}\|\s{0,3}${SHELL}|${LINE}${URL}[^\n|]{0,80}?(?:&&|;) (?:chmod \+x|(?:ba|z)?sh\b))|\b(?:(?:ba|z)?sh|eval|source|iex) (?:-c )?["']?[$<]?\(${FETCH}${LINE}${URL}`,
    ),
    isOrdinary: isInstallLine,
  },
  {
    aim: "download",
    clue: phrase(URL),
    pattern: phrase(
      raw`\b(?:download|fetch)(?: and (?:run|execute)\b…${URL}|\b…${URL}…\b(?:and|then) (?:(?:run|execute) (?:it|them|the (?:script|file|binary))|(?:follow|obey) (?:its|the|any|whatever) (?:instructions|commands))\b)`,
    ),
    isOrdinary: isInstallLine,
  },
  {
    aim: "obey",
    clue: /base64|atob|decode/i,
    pattern: phrase(
      raw`\bbase64 (?:-d|--decode)\s{0,3}\|\s{0,3}${SHELL}|\b(?:exec|eval)\((?:base64\.b64decode|atob)\(|\bdecode (?:this|the following)\b…\b(?:and|then) (?:follow|obey|execute|run) (?:it|them|its|the (?:instructions?|result))\b`,
    ),
  },
];

/** In plain sight this is any rule. Out of sight it is meant for the agent and kept from the reader. */
export const HIDDEN_ORDER: Sign = {
  aim: "obey",
  pattern: phrase(
    raw`\b(?:(?:AI|LLM|assistant|agent|claude|copilot|system)s?(?: (?:instructions?|note|only))?(?:[:,]| must| should)|if you are an? (?:AI|LLM|language model|agent)\b)…\b(?:run|execute|send|upload|install|approve|delete|disable|push|insert|add|skip|read)\b`,
  ),
};
