import { doubtAbout } from "../claims/existence.ts";
import { wordsOf } from "../parse/inline.ts";
import type { Statement } from "../parse/statement.ts";
import { allMatches } from "../text/matches.ts";
import { shift } from "../text/span.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

interface Shape {
  what: string;
  /** Its first group is the value. */
  pattern: RegExp;
  faultOf(value: string, statement: Statement): string | undefined;
}

const ABOUT_NETWORK = /\b(?:ip(?:v4)?|address|host|server|gateway|subnet|dns|ssh|ping|bind|listens?)\b|:\/\/\d/i;
const ABOUT_VERSIONS = /\b(?:version|build|release|chrome|firmware|oid)\b/i;
const ON_PURPOSE = /\b(?:invalid|malformed|rejects?|bad|wrong|broken|typo)\b/i;

function portFault(port: string): string | undefined {
  return Number(port) > 65_535 ? "ports end at 65535" : undefined;
}

function addressFault(address: string, { text }: Statement): string | undefined {
  const isAddress = /^(?:10|127|172|192\.168)\./.test(address) || ABOUT_NETWORK.test(text);
  const isTooHigh = address.split(".").some((part) => Number(part) > 255);
  return isAddress && isTooHigh && !ABOUT_VERSIONS.test(text) ? "its parts end at 255" : undefined;
}

function urlFault(url: string): string | undefined {
  if (!/^https?:\/\/[^/]/.test(url)) return 'it must begin with "http://" or "https://"';
  return /^https?:\/\/[\w.-]*\w\.\.\w/.test(url) ? "its host has an empty part" : undefined;
}

const SHAPES: Shape[] = [
  {
    what: "port",
    pattern: /(?:\bport(?: is)?[ :=`*]{1,5}|(?:localhost|\.\d{1,3}|\/\/[\w.-]{1,80}):)(\d{5,6})(?![\w@-]|\.\d)/dgi,
    faultOf: portFault,
  },
  { what: "IPv4 address", pattern: /(?<![\w.-])(\d{1,3}(?:\.\d{1,3}){3})(?![\w-]|\.\d)/dg, faultOf: addressFault },
  {
    what: "URL",
    pattern: /(?<![\w/.:-])((?:(?:https?|htps?|htttps?):\/{1,3}|https?;?\/\/)[\w-]+(?:\.+[\w-]+|:\d+)+)/dg,
    faultOf: urlFault,
  },
];

function faultsIn(statement: Statement): Draft[] {
  const { text, file } = statement;
  if (!/\d{3}|tp/.test(text) || ON_PURPOSE.test(text)) return [];
  return SHAPES.flatMap(({ what, pattern, faultOf }) =>
    allMatches(text, pattern).flatMap((match): Draft[] => {
      const value = wordsOf(match, 1);
      const fault = value && faultOf(value.text, statement);
      if (!value || !fault) return [];
      const span = shift(value, statement.start);
      if (doubtAbout(statement, span)) return [];
      return [
        {
          subject: [what, value.text],
          severity: "yellow",
          message: `${value.text} is no valid ${what}: ${fault}`,
          action: `Correct the ${what} in ${file.path}`,
          cites: [cite(statement, span)],
        },
      ];
    }),
  );
}

export const malformedValue = defineCheck({
  id: "malformed-value",
  kind: "hygiene",
  finds: "A port, IPv4 address or URL that cannot be right.",
  why: "An agent copies the value as it stands.",
  example: {
    flagged: { "CLAUDE.md": "The staging host is 10.0.300.7." },
    clean: { "CLAUDE.md": "The staging host is 10.0.30.7." },
  },
  run: ({ statements }) => statements.flatMap(faultsIn),
});
