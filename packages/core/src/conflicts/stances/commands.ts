import { uniqueBy } from "../../collections.ts";
import { shorten } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt, stancesDiffer } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { commandsIn, isExcused, isGiven } from "./programs.ts";
import { entryOf } from "./verdicts.ts";

interface Command extends Position {
  words: string[];
}

const COMMAND = /^(?:sudo|--[a-z][\w-]+|[a-z][\w-]+(?: [\w:.-]+)+)$/;
/** Each line is searched for each ban, so their number is bounded. */
const MAX_BANS = 50;
/** § stands for the quoted command or flag. */
const BANS = [
  /^\W*(?:\w+ *: +)?(?:(?:you|we) +)?(?:never|(?:do|must|should)(?: +not|n't| +never)) +(?:use|run|pass|add|\w+(?: +\w+)? +with) +(?:the +)?§+(?: +(?:flag|option))? *(?:[.;:!(–—]|- |$)/i,
  /^\W*(?:\w+ *: +)?(?:the +)?§+(?: +(?:flag|option))? +(?:is +(?:strictly +)?(?:forbidden|banned|prohibited|(?:not|never) +allowed)|must +(?:not|never) +be +used) *(?:[.;:!(–—]|- |$)/i,
];
/** These mean something else to each program, so a ban must name the program. */
const COMMON = /^--(?:force|all|global|watch|fix|write|yes|prod|production|release)$/;

function banIn(passage: Passage): Command[] {
  const { text, statement } = passage;
  const [command] = statement.kind === "code" || !statement.text.includes("`") ? [] : commandsIn(passage);
  if (!command || !COMMAND.test(command.text) || COMMON.test(command.text)) return [];
  const outline = `${text.slice(0, command.start)}§${text.slice(command.end)}`;
  const entry = entryOf(passage);
  const isListed = entry?.verdict === "banned" && entry.subject.text === command.text;
  if (!isListed && !BANS.some((wording) => wording.test(outline))) return [];
  const topic = `command ${command.text}`;
  const held = { topic, stance: "against", says: `forbids ${command.text}`, isFirm: true } as const;
  return [{ ...positionAt(passage, command, held), words: command.text.split(/ +/) }];
}

/** A flag may stand anywhere after its command. */
function runs(command: string, { words }: Command): boolean {
  const padded = ` ${command} `;
  const program = words.filter((word) => !word.startsWith("-")).join(" ");
  return (
    words.every((word) => padded.includes(` ${word} `)) &&
    (program ? padded.includes(` ${program} `) : !command.startsWith("-"))
  );
}

function usesIn(passage: Passage, bans: readonly Command[]): Command[] {
  const named = bans.filter(({ words }) => words.every((word) => passage.statement.text.includes(word)));
  if (named.length === 0 || isExcused(passage)) return [];
  return commandsIn(passage)
    .filter((command) => isGiven(passage, command))
    .flatMap((command) =>
      named
        .filter((ban) => runs(command.text, ban))
        .map(({ topic, words }) => {
          const says = `gives the command "${shorten(command.text, 50)}"`;
          return { ...positionAt(passage, command, { topic, says }), words };
        }),
    );
}

/** A command or a flag that is forbidden, and another file that gives it. */
export const commands: Matter<Command> = {
  exceptions: ["environment", "platform"],
  read(passages) {
    const bans = currentOf(passages).flatMap(banIn);
    const distinct = uniqueBy(bans, ({ topic }) => topic).slice(0, MAX_BANS);
    return bans.length === 0 ? [] : [...bans, ...currentOf(passages).flatMap((passage) => usesIn(passage, distinct))];
  },
  clash: (a, b) => stancesDiffer(a, b) && !inOneFile(a, b),
};
