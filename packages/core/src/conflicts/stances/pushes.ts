import { spanOf } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { anyOf } from "../words.ts";
import { commandsIn, isExcused } from "./programs.ts";

const BAN =
  /\b(?:never|do +not|don't|no) +(?:direct(?:ly)? +)?(?:commits? +or +)?push(?:es|ing)?(?: +or +commit)?(?: +direct(?:ly)?)? +(?:to|on) +(?:the +)?(main|master)\b(?:\/master| +or +\w+)?(?: +branch)?(?: +directly)?(?= *(?:[.;,:!(–—]|- |$))/i;
const PUSH = /^git push(?: +-[\w-]+)* +origin +(main|master)$/;

/** A release, a fork or a first push is the exception that such a ban leaves. */
const OCCASION = anyOf("releas\\w+|tags?|deploy\\w*|hotfix\\w*|forks?|upstream|sync\\w*|initial|emergency|rollback");

function positionsIn(passage: Passage): Position[] {
  const { text, statement, introductions } = passage;
  if (!/push/i.test(text)) return [];
  const ban = BAN.exec(text);
  if (ban) {
    const branch = ban[1]?.toLowerCase();
    const held = { topic: `push ${branch}`, stance: "against", says: `forbids pushing to ${branch}` } as const;
    return [positionAt(passage, spanOf(ban), { ...held, isFirm: true })];
  }
  if (statement.kind !== "code" || isOfOneTask(statement.file) || isExcused(passage)) return [];
  if ([text, ...introductions, ...statement.headings.slice(-2)].some((words) => OCCASION.test(words))) return [];
  return commandsIn(passage).flatMap((command) => {
    const branch = PUSH.exec(command.text.trim())?.[1];
    const says = `gives the command "${command.text.trim()}"`;
    return branch ? positionAt(passage, command, { topic: `push ${branch}`, says }) : [];
  });
}

/** "Never push to main", and another file that gives the command which does. */
export const pushes: Matter = {
  exceptions: ["environment"],
  read: (passages) => currentOf(passages).flatMap(positionsIn),
  clash: (a, b) => stancesDiffer(a, b) && !inOneFile(a, b),
};
