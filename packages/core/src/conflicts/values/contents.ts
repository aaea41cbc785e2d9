import { wordsOf } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { type Matter, type Position, positionAt } from "../position.ts";
import { isOfOneTask } from "../scope/one-task.ts";
import type { Passage } from "../scope/passages.ts";
import { standingOfWords } from "../scope/standing.ts";
import { anyOf, contentWords, pathsDiffer, stem } from "../words.ts";
import { AMOUNT, amountOf, amountsClash } from "./amounts.ts";
import { areNeighbours, isTimeless, particularsIn } from "./subjects.ts";

interface Content extends Position {
  path: string;
}

/** An entry of a list, a table or a drawn tree that describes one file. */
const ENTRY =
  /^[^\w.@]{0,40}(?:\d{1,2}\. +)?(?<path>(?:[\w.@-]+\/){0,12}(?<name>[\w-]+(?:\.[a-z]{1,8}){1,3})) +(?=[#(:|–—-])/i;
const COUNT = new RegExp(`${AMOUNT} +(?<things>(?:[a-z-]+ +){0,2}?(?:[a-z]{2,}[^su\\W]s|loc))\\b`, "dgi");
const A_CHANGE = anyOf("add\\w*|new|more|creat\\w+|max\\w*|under|limit\\w*|up to|top|first|last|every|each|per|split");

/** Every file of these names has its own contents. */
const COMMON_NAME = /^(?:index|main|mod|lib|page|route|types|utils|__init__|readme)\./i;

/** Even a plan lists its key files as they are. */
function describesToday(passage: Passage): boolean {
  const { standing, text, statement } = passage;
  const isInventory =
    particularsIn(statement.headings.at(-1) ?? "").length === 0 && standingOfWords(text) === "current";
  return (standing === "current" || isInventory) && isTimeless(passage);
}

function contentsIn(passage: Passage): Content[] {
  const { text } = passage;
  const { path, name } = (/\d/.test(text) && ENTRY.exec(text)?.groups) || {};
  if (
    !path ||
    !name ||
    A_CHANGE.test(text) ||
    /\d *(?:→|->)/.test(text) ||
    isOfOneTask(passage.statement.file) ||
    !describesToday(passage)
  )
    return [];
  return allMatches(text, COUNT).flatMap((match) => {
    const [amount, things] = [wordsOf(match, "amount"), match.groups?.things ?? ""];
    const words = contentWords(things.replace(/\bloc$/i, "lines"));
    if (!amount || words.length < things.split(/ +/).length || /[A-Z][\w.]* $/.test(text.slice(0, match.index)))
      return [];
    const isSize = words.at(-1) === "lines";
    // A file grows by a few lines with every edit, and no note is wrong for that.
    const object = isSize ? `~${amountOf(amount.text).replace("~", "")}` : amountOf(amount.text);
    const topic = `contents ${COMMON_NAME.test(name) ? path : name} ${isSize ? "lines" : stem(words[0] ?? "")}`;
    const held = { topic, object, says: `counts ${amount.text} ${things} in ${name}`, retort: `counts ${amount.text}` };
    return { ...positionAt(passage, amount, held), path };
  });
}

/** Two counts of what one file holds. */
export const contents: Matter<Content> = {
  exceptions: ["environment", "platform"],
  read: (passages) => passages.flatMap(contentsIn),
  clash: (a, b) => amountsClash(a.object, b.object) && !pathsDiffer(a.path, b.path) && !areNeighbours(a, b),
};
