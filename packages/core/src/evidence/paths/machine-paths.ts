import { join } from "node:path";
import { speaksOfWhatExists } from "../../claims/existence.ts";
import { isPathLike, isStandIn, withoutLocator } from "../../claims/references/path-shapes.ts";
import { parentsOf, type Statement } from "../../parse/statement.ts";
import { locate, type Machine, pathFrom } from "../../pile/machine.ts";
import { allMatches } from "../../text/matches.ts";
import { type Span, shift } from "../../text/span.ts";
import type { Gathering } from "../source.ts";

export interface MachinePath {
  statement: Statement;
  span: Span;
  path: string;
  exists: boolean;
}

/** Any other word that opens with a slash is as likely a route, and /tmp is emptied by design. */
const OUTSIDE_PATH = /(?<![^\s`"'(*])(?:~|\/(?:Users|home|opt|etc|usr|srv))\/[^\s`"'),;|]+(?!\S*\\)/g;
const OTHER_HOST =
  /\b(?:ssh|scp|remote|servers?|hosts?|machines?|vm|vps|containers?|docker|image|pods?|prod(?:uction)?|staging|ci|runners?|nas|raspberry|laptop|desktop|mac(?:os|book)?|linux|windows|wsl|box|(?:on|at) +`?[a-z][\w.]*[-\d][\w.-]*)\b|\w@\w|^\W*on \w+[,:]/i;

function isAboutAnotherHost(statement: Statement): boolean {
  const near = [statement, ...parentsOf(statement), statement.lead].map(
    (one) => one?.text.replace(OUTSIDE_PATH, "") ?? "",
  );
  return [...near, ...statement.headings].some((text) => OTHER_HOST.test(text));
}

async function isOnMachine(written: string, machine: Machine): Promise<boolean> {
  const { home, systemRoot } = machine;
  const absolute = written.startsWith("~") ? join(home, written.slice(2)) : written;
  const isInReach = written.startsWith("~") || pathFrom(systemRoot, absolute) !== undefined;
  const { source, path } = locate(machine, isInReach ? absolute : join(systemRoot, absolute));
  const { tree } = source;
  if (tree.has) return tree.has(path);
  return (await tree.read([path])).get(path)?.status !== "absent" || (await tree.list(path)).length > 0;
}

/** The `~/` and absolute paths in the user's own notes. A project's files may not name anything outside it. */
export async function machinePaths({ facts, machine }: Gathering): Promise<MachinePath[]> {
  if (!machine) return [];
  const own = facts.statements.filter(
    ({ file, kind }) =>
      kind !== "code" && (file.origin === "memory" || (file.origin === "user" && file.role === "note")),
  );
  const named = own.flatMap((statement) =>
    allMatches(statement.text, OUTSIDE_PATH).flatMap(({ 0: words, index }) => {
      const path = withoutLocator(words.replace(/(?:\*\*|[.:])+$/, ""));
      const span = shift({ start: index, end: index + path.length }, statement.start);
      // In a code span, a space may be part of the path.
      const isCut = statement.text[index - 1] === "`" && statement.text[index + words.length] === " ";
      const isPlain = !isCut && isPathLike(path.replace(/^~/, "")) && !isStandIn(path);
      return isPlain && !isAboutAnotherHost(statement) && speaksOfWhatExists(statement, span)
        ? [{ statement, span, path }]
        : [];
    }),
  );
  return Promise.all(named.map(async (entry) => ({ ...entry, exists: await isOnMachine(entry.path, machine) })));
}
