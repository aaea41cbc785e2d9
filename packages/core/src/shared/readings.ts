import { wordSet } from "../collections.ts";
import type { SharedClaim } from "../report/snapshot-types.ts";

type SharedReading = Omit<SharedClaim, "receipt" | "excerpt">;

const NAME = "[a-z][a-z\\d-]{2,40}";
const MACHINE = "(?:server|host|vps|nas|box|machine|droplet|cluster)";

/** Only a proper name, or the word "shared", shows that two projects mean one thing. */
const THINGS = [
  "(?<![\\w./@-])(?<name>(?:[a-z\\d-]{1,40}\\.){1,4}(?:com|org|net|io|dev|cloud|internal|lan|local|home|test))(?![\\w/-]|\\.\\w)",
  `\\b(?<name>shared +${NAME}(?: +(?:service|database|instance|cache|queue|registry|${MACHINE}))?)\\b`,
  `(?<![\\w-])(?<name>${NAME}) +${MACHINE}\\b`,
  `\\b${MACHINE}(?: +(?:named|called))? +(?<name>${NAME})\\b`,
].map((source) => new RegExp(source, "gi"));

/** Every project has its own of these. */
const NO_NAME = wordSet(`
  the our this that its each new old main dev development staging production prod test testing local remote live demo
  api web app backend frontend database build preview mock proxy mail game auth http https websocket socket static file
  mcp lsp language ssr vite next node express flask django rails postgres postgresql mysql redis mongo mongodb nginx
  docker virtual state was has had are runs never does still now and not for with from only also production-ready
  kubernetes k8s graphql grpc rest sql smtp ftp ssh dns cache queue worker media signaling storybook metro my your`);

const LIVE =
  /^(?:is|are|went|has been) +(?:(?:now|still|already) +)?(?:live|up|running|online|deployed|set up|provisioned|in (?:production|use|service))\b|^(?:hosts|serves)\b/i;
const GONE =
  /^(?:(?:was|is|has|had)(?: +(?:never|not|no longer)|n't) +(?:(?:yet|been|actually) +)*(?:set up|provisioned|deployed|live|running|in use)|(?:was|is|has been|got) +(?:now +)?(?:decommissioned|retired|shut down|torn down|gone|offline)|(?:does not|doesn't|no longer|never) +exist(?:s|ed)?)\b/i;

/** What may follow the thing's name. A value in `what` narrows the aspect, so that a host may run several programs. */
const VALUES: [aspect: string, pattern: RegExp][] = [
  [
    "address",
    /^(?:(?:is|lives|sits) +(?:reachable +)?at|(?:has +|'s +)?(?:the +)?(?:ip|address)(?: +address)?(?: +is)?|[:(]) *:? *(?<value>\d{1,3}(?:\.\d{1,3}){3})\b/i,
  ],
  ["port", /^(?:listens|runs|is) +on +port +(?<value>\d{2,5})\b/i],
  ["version of", /^(?:runs|is on|is running) +(?<what>(?!on\b|port\b)[a-z]{2,20}) +v?(?<value>\d+)/i],
];

function aspectsIn(thing: string, rest: string): SharedReading[] {
  const stance = GONE.test(rest) ? "is not there" : LIVE.test(rest) ? "is live" : undefined;
  const values = VALUES.flatMap(([aspect, pattern]): SharedReading[] => {
    const { what = "", value } = pattern.exec(rest)?.groups ?? {};
    // A machine has many ports, and a service one.
    if (!value || (aspect === "port" && !thing.startsWith("shared "))) return [];
    return [{ thing, aspect: `${aspect} ${what.toLowerCase()}`.trim(), value, isStance: false }];
  });
  return [...(stance ? [{ thing, aspect: "state", value: stance, isStance: true }] : []), ...values];
}

function ofThings(text: string): SharedReading[] {
  return THINGS.flatMap((pattern) =>
    [...text.matchAll(pattern)].flatMap((match) => {
      const thing = (match.groups?.name ?? "").toLowerCase().replace(/ +/g, " ");
      const rest = text.slice(match.index + match[0].length).replace(/^ *(?:\([^()\d]{1,60}\) *)?/, "");
      return NO_NAME.has(thing) ? [] : aspectsIn(thing, rest);
    }),
  );
}

const USER = "the user";
const TRAIT =
  /^\W*(?:the +)?(?:user's|my) +(?<what>time ?zone|editor|shell|name|(?:github|git) (?:handle|username))(?: +is| *:) +(?<value>[\w/+-]+)/i;
const TASTE =
  /^\W*(?:(?:the +)?user|i) +(?:(?:always|strongly) +)?(?:(?<likes>prefers?|likes?|wants?)|dislikes?|hates?|never +wants?|(?:does not|doesn't|do not|don't) +(?:like|want)) +(?<no>no +)?(?<object>[^.,;:(]{2,60}?)(?: +(?:over|to|rather than|instead of) +(?<other>[^.,;:(]{2,40}?))? *(?:[.,;:(]|$)/i;

/** Whoever prefers one of a pair does not prefer the other. */
const OPPOSITES = [
  ["tabs", "spaces"],
  ["single quotes", "double quotes"],
  ["dark mode", "light mode"],
  ["rebase", "merge commits"],
  ["british english", "american english"],
];

function ofUser(text: string): SharedReading[] {
  const { what, value } = TRAIT.exec(text)?.groups ?? {};
  if (what && value)
    return [
      {
        thing: USER,
        aspect: what.toLowerCase().replace("time zone", "timezone"),
        value: value.toLowerCase(),
        isStance: false,
      },
    ];
  const { likes, no, object, other } = TASTE.exec(text.toLowerCase().replace(/ +/g, " "))?.groups ?? {};
  if (!object) return [];
  const isFor = likes !== undefined && no === undefined;
  const taste = (aspect: string, wanted: boolean): SharedReading => ({
    thing: USER,
    aspect,
    value: `${wanted ? "wants" : "does not want"} ${aspect}`,
    isStance: true,
  });
  const rival = other ?? OPPOSITES.find((pair) => pair.includes(object))?.find((one) => one !== object);
  if (!isFor || !rival) return [taste(object, isFor)];
  const [first = object] = [object, rival].sort();
  // Both orders of a pair are told by its first, so that they meet as one dispute.
  return [taste(first, first === object)];
}

/** It holds for one project or occasion, or is only supposed. */
const LIMITED =
  /\b(?:here|(?:in|for|on) this (?:project|repo|repository|codebase|app)|if|when|once|until|unless|whether|ensure|make sure|check|verify|e\.g|for example)\b|\?/i;

export function readShared(text: string): SharedReading[] {
  return LIMITED.test(text) ? [] : [...ofThings(text), ...ofUser(text)];
}
