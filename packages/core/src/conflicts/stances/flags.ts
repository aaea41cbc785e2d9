import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { shorten } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { commandsIn, isExcused } from "./programs.ts";
import { entryOf } from "./verdicts.ts";

interface Flagged extends Position {
  words: string[];
}

const FLAG = /(?<![\w-])--[a-z][\w-]+/g;
/** § stands for the quoted flag, alone or with its command. */
const BANS = [
  /^\W*(?:\w+ *: +)?(?:(?:you|we) +)?(?:never|(?:do|must|should)(?: +not|n't| +never)) +(?:use|run|pass|add|\w+(?: +\w+)? +with) +(?:the +)?§+(?: +(?:flag|option))? *(?:[.;:!(–—]|- |$)/i,
  /^\W*(?:\w+ *: +)?(?:the +)?§+(?: +(?:flag|option))? +(?:is +(?:strictly +)?(?:forbidden|banned|prohibited|(?:not|never) +allowed)|must +(?:not|never) +be +used) *(?:[.;:!(–—]|- |$)/i,
];
/** These mean something else to each program, so a ban must name the program. */
const COMMON = /^--(?:force|all|global|watch|fix|write|yes|prod|production|release)$/;

function banIn(passage: Passage): Flagged[] {
  const { text, statement } = passage;
  const [command] = statement.kind === "code" ? [] : commandsIn(passage);
  const flag = command?.text.match(FLAG)?.[0];
  if (!command || !flag || COMMON.test(command.text)) return [];
  const outline = `${text.slice(0, command.start)}§${text.slice(command.end)}`;
  const entry = entryOf(passage);
  const isListed = entry?.verdict === "banned" && entry.subject.text === command.text;
  if (!isListed && !BANS.some((wording) => wording.test(outline))) return [];
  const held = { topic: `flag ${flag}`, stance: "against", says: `forbids ${command.text}`, isFirm: true } as const;
  return [{ ...positionAt(passage, command, held), words: command.text.split(/ +/) }];
}

function usesIn(passage: Passage): Flagged[] {
  if (isExcused(passage)) return [];
  return commandsIn(passage).flatMap((command) =>
    allMatches(command.text, FLAG)
      .filter((flag) => spanOf(flag).start > 0)
      .map(([flag]) => {
        const held = { topic: `flag ${flag}`, says: `gives the command "${shorten(command.text, 50)}"` };
        return { ...positionAt(passage, command, held), words: command.text.split(/ +/) };
      }),
  );
}

function breaks(use: Flagged, ban: Flagged): boolean {
  return (
    use.stance === "for" &&
    ban.stance === "against" &&
    ban.words.every((word) => use.words.includes(word)) &&
    !inOneFile(use, ban)
  );
}

/** A flag that is forbidden, and a command that has it. */
export const flags: Matter<Flagged> = {
  exceptions: ["environment", "platform"],
  read(passages) {
    const flagged = currentOf(passages).filter(({ text }) => text.includes("--"));
    const bans = flagged.flatMap(banIn);
    return bans.length === 0 ? [] : [...bans, ...flagged.flatMap(usesIn)];
  },
  clash: (a, b) => breaks(a, b) || breaks(b, a),
};
