import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { type Matter, type Position, positionAt, stancesDiffer, undivided } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";

const ROUTE = /(?<![\w/.:*~>}-])(?:(GET|POST|PUT|PATCH|DELETE)[ |]+)?(\/[a-z][\w/{}:-]*[\w}])(?![\w/*]|\.\w)/g;
const LOGIN = "(?:an? +)?(?:valid +)?(?:auth(?:entication)?|log-?in|(?:bearer +|auth +)?token|api +key|jwt)";
const END = "(?= *(?:[.,;:()|–—]|- |$))";

/** The first that fits counts. */
const WORDINGS = (
  [
    ["against", `(?:no|without|(?:not|n't) +(?:require|need)) +${LOGIN}(?: +(?:is +)?(?:required|needed))?`],
    ["against", `unauthenticated|(?<=(?:\\bis|[:(|–—-]) *)(?:public|open +to +(?:all|everyone|anyone))`],
    ["for", `(?:requires?|needs?|behind|protected +by) +${LOGIN}|${LOGIN} +(?:is +)?required`],
    ["for", "(?<=(?:\\bis|[:(|–—-]) *)(?:authenticated|protected)"],
  ] satisfies [Position["stance"], string][]
).map(([stance, wording]) => ({ stance, pattern: new RegExp(`\\b(?:${wording})${END}`, "i") }));

const CUE = /auth|log-?in|token|key|jwt|public|open to|protected/i;

const COLUMN = /^\W*auth(?:entication)?(?: +required)?\W*$/i;

function stanceOfRow({ text, statement: { cells, block, start } }: Passage): Position["stance"] | undefined {
  const cell = cells?.[block.columns?.findIndex((column) => COLUMN.test(column)) ?? -1];
  const answer = cell ? text.slice(cell.start - start, cell.end - start).trim() : "";
  if (/^(?:no|none|public)$/i.test(answer)) return "against";
  return /^(?:yes|required|jwt|bearer)$/i.test(answer) ? "for" : undefined;
}

function accessIn(passage: Passage): Position[] {
  const { text } = passage;
  const [route, ...others] =
    text.includes("/") && (passage.statement.cells || CUE.test(text)) ? allMatches(text, ROUTE) : [];
  if (!route || others.length > 0) return [];
  const stance =
    stanceOfRow(passage) ?? WORDINGS.find(({ pattern }) => pattern.test(text.slice(spanOf(route).end)))?.stance;
  if (!stance) return [];
  const says = `says that ${route[2]} ${stance === "for" ? "needs" : "needs no"} authentication`;
  return [
    positionAt(passage, spanOf(route), { topic: `access ${route[1] ?? ""} ${route[2]}`, object: stance, stance, says }),
  ];
}

/** A route that is open in one place and needs a login in another. */
export const access: Matter = {
  exceptions: ["environment"],
  read: (passages) => undivided(currentOf(passages).flatMap(accessIn)),
  clash: stancesDiffer,
};
