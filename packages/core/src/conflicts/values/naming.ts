import { spanOf } from "../../text/span.ts";
import { inOneFile, type Matter, type Position, positionAt, valuesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { clauseAround, stem } from "../words.ts";
import { isOwned } from "./usage.ts";

const CASE =
  /\b(?:(?:lower)?camelCase|PascalCase|UpperCamelCase|kebab-case|(?:SCREAMING_|UPPER_)?snake_case|UPPER_CASE)\b/gi;
const THING =
  /\b(?:components?|services?|hooks?|utilit(?:y|ies)|director(?:y|ies)|folders?|tables?|columns?|branch(?:es)?|constants?|functions?|variables?|class(?:es)?|interfaces?)\b/gi;
const FILE = /\bfile(?:s|names?)?\b/i;
/** `snake_case.py` is a rule for those files alone. */
const OF_A_LANGUAGE = /^\.(?:py|go|rs|rb|java|kt|cs|php|swift|dart|sql|sh)\b/;

/** These follow the language, which a line seldom names, so they are compared only as names of files. */
const IN_CODE = /^(?:constant|function|variabl|clas|interfac)/;

function styleOf(name: string): string {
  if (/^(?:screaming|upper)_/i.test(name) || name === "SNAKE_CASE") return "upper";
  return name.toLowerCase().replace("lower", "").replace("uppercamel", "pascal");
}

function namingIn(passage: Passage): Position[] {
  const { text, statement, introductions } = passage;
  if (!/case\b/i.test(text)) return [];
  return [...text.matchAll(CASE)].flatMap((match) => {
    const isCell =
      statement.cells !== undefined &&
      /^\w+(?: files)?$/i.test(passage.key?.text ?? "") &&
      text.match(CASE)?.length === 1;
    const clause = `${isCell ? `${passage.key?.text}: ` : ""}${clauseAround(text, spanOf(match)).text}`;
    if (clause.match(CASE)?.length !== 1 || !isOwned(passage, spanOf(match))) return [];
    const isOfFiles = [clause, statement.headings.at(-1) ?? "", ...introductions].some((words) => FILE.test(words));
    const things = (clause.replace(/\(.*/, "").match(THING) ?? []).map((thing) => thing.toLowerCase());
    const language = OF_A_LANGUAGE.exec(text.slice(spanOf(match).end))?.[0] ?? "";
    const isAllFiles =
      things.length === 0 &&
      /^\W*(?:file(?:s| ?names?| naming)\W+(?:use +|are +)?\S+\W*|(?:use +)?\S+ +for +(?:all +)?file(?:s| ?names)\W*)$/i.test(
        clause.replace(/\(.*/, ""),
      );
    return (isAllFiles ? ["all"] : things)
      .filter((thing) => !IN_CODE.test(thing))
      .map((thing) => {
        const named = isOfFiles ? `${thing.replace(/ies$/, "y").replace(/s$/, "")} files` : thing;
        const held = {
          topic: `naming ${stem(thing)}${isOfFiles ? " files" : ""}${language}`,
          object: styleOf(match[0]),
        };
        return positionAt(passage, spanOf(match), { ...held, says: `names ${named} in ${match[0]}` });
      });
  });
}

/** Two letter cases for one kind of name. */
export const naming: Matter = {
  exceptions: ["language", "side", "part"],
  read: (passages) => currentOf(passages).flatMap(namingIn),
  clash: (a, b) => valuesDiffer(a, b) && !inOneFile(a, b),
};
