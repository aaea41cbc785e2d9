import { wordsOf } from "../../parse/inline.ts";
import { isAccount } from "../../parse/statement.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import { bagOf, contentWords, pathsDiffer } from "../words.ts";

interface Route extends Position {
  method: string;
  path: string;
}

const ROUTE = /^\W*(GET|POST|PUT|PATCH|DELETE)[ |]+(\/[\w/{}:.[\]-]*[\w}\]])\S*/d;
const PARAMETER = /:\w+|\{\w+\}|\[\w+\]/g;

function routesIn(passage: Passage): Route[] {
  const match = ROUTE.exec(passage.text);
  const [method, path] = match ? [wordsOf(match, 1), wordsOf(match, 2)] : [];
  if (!match || !method || !path || isAccount(passage.statement)) return [];
  const purpose = contentWords(passage.text.slice(match[0].length));
  if (purpose.length < 2) return [];
  const route = { method: method.text, path: path.text.replace(PARAMETER, "*") };
  const held = {
    topic: `route ${bagOf(purpose)}`,
    object: `${route.method} ${route.path}`,
    says: `has ${method.text} ${path.text} for "${purpose.join(" ")}"`,
    retort: `has ${method.text} ${path.text}`,
  };
  return [{ ...positionAt(passage, { start: method.start, end: path.end }, held), ...route }];
}

/** One purpose with two routes. A path may be given without the prefix that all routes share. */
export const routes: Matter<Route> = {
  exceptions: [],
  read: (passages) => passages.flatMap(routesIn),
  clash: (a, b) => !inOneFile(a, b) && (a.method !== b.method || pathsDiffer(a.path, b.path)),
};
