import type { Statement } from "../parse/statement.ts";
import { allMatches } from "../text/matches.ts";

/** A port, or a tool's least version, is one fact whatever the sentence around it. Each pattern names `what` and `value`. */
const FIGURES: [name: string, pattern: RegExp][] = [
  [
    "port",
    /\b(?:port\W{1,4}|(?:on|at) +`?(?:https?:\/\/)?localhost:|(?:server|listens|runs) +on +)(?<value>\d{4,5})\b(?!\/\w)/gi,
  ],
  ["at least", /\b(?<what>[A-Z][a-z]+)(?:\.js)?\W{1,5}(?:≥|>=) *v?(?<value>\d+(?:\.\d+)?)/g],
  ["at least", /\b(?<what>[A-Z][a-z]+)(?:\.js)?[*:` ]{1,5}v?(?<value>\d+(?:\.\d+)?)(?:\+| or (?:later|higher|newer))/g],
];

/** Words that stand before such a figure without being a tool. */
const NO_TOOL =
  /^(?:Coverage|Target|Score|Count|Total|Version|Requires?|Needs?|Phase|Step|Week|Day|Level|Tests?|For|With|The|If|When|All|Has|Add|Use|Created?|Supports?)$/;

export function figuresOf({ text, kind }: Statement): string[] {
  if (kind === "code" || kind === "heading" || !/\d/.test(text)) return [];
  return FIGURES.flatMap(([name, pattern]) =>
    allMatches(text, pattern).flatMap(({ groups: { what = "", value } = {} }) =>
      NO_TOOL.test(what) ? [] : `${what} ${name} ${value}`.trim(),
    ),
  );
}
