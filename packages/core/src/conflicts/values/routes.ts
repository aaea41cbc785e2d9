import { wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { type Matter, type Position, positionAt, undivided } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { bagOf, contentWords, pathsDiffer } from "../words.ts";

const ROUTE = /^\W*(GET|POST|PUT|PATCH|DELETE)[ |]+(\/[\w/{}:.[\]-]*[\w}\]])\S*/d;
const PARAMETER = /:\w+|\{\w+\}|\[\w+\]/g;

function routesIn(passage: Passage): Position[] {
  const match = ROUTE.exec(passage.text);
  const [method, path] = match ? [wordsOf(match, 1), wordsOf(match, 2)] : [];
  if (!match || !method || !path || isAccount(passage.statement)) return [];
  const purpose = contentWords(passage.text.slice(match[0].length));
  if (purpose.length < 2) return [];
  const held = {
    topic: `route ${bagOf(purpose)}`,
    object: `${method.text} ${path.text.replace(PARAMETER, "*")}`,
    says: `has ${method.text} ${path.text} for "${purpose.join(" ")}"`,
    retort: `has ${method.text} ${path.text}`,
  };
  return [positionAt(passage, { start: method.start, end: path.end }, held)];
}

/** A path may be given without the prefix that all routes share. */
function routesDiffer(a: Position, b: Position): boolean {
  const [[method, path = ""], [otherMethod, otherPath = ""]] = [a.object.split(" "), b.object.split(" ")];
  return method !== otherMethod || pathsDiffer(path, otherPath);
}

/** One purpose with two routes. */
export const routes: Matter = {
  exceptions: [],
  read: (passages) => undivided(passages.flatMap(routesIn)),
  clash: routesDiffer,
};
