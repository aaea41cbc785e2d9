import { codeSpans, type Words, wordsOf } from "../../parse/inline.ts";
import type { Span } from "../../text/span.ts";
import { shorten } from "../../text/wording.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, type Passage } from "../scope/passages.ts";
import { anyOf } from "../words.ts";
import { isDenied } from "./polarity.ts";

interface Call extends Position {
  /** The programs that a ban names, or the one that a command runs. */
  programs: string[];
}

const PROGRAM = "[a-z][a-z\\d-]{1,20}";
const PROGRAMS = `(?<programs>${PROGRAM}(?:(?: *[,/] *(?:or +)?| +or +)${PROGRAM}){0,5})`;
const NEVER = "\\b(?:never|do +not|don't|avoid) +(?:use|using|run|running|call|calling|invoke) +";
const END = "(?= *(?:[.;,:!(–—]|- |$))";

/** The wordings in which a program is to be run through another, or under another name. */
const WORDINGS = [
  `${NEVER}(?:local|bare|raw|plain|global|system) +${PROGRAMS}(?: +commands?)?(?: +directly)?${END}`,
  `${NEVER}${PROGRAMS}(?: +commands?)? +(?:directly|locally|on +the +host)${END}`,
  `\\b(?:running|calling) +${PROGRAMS} +directly +(?:fails|(?:(?:will|does) +not|won't|doesn't) +work)`,
  `\\b(?:use|run) +[\\w./ -]{2,40}?(?:,? +instead +of|, +not|, +never) +(?:bare +|plain +)?${PROGRAMS}(?:${END}|(?= +for +all\\b))`,
].map((wording) => new RegExp(wording, "di"));

const CUE = /\b(?:never|not|avoid|instead|fails)\b|n't/i;
/** A command that is shown to be warned of, or that runs somewhere else than the agent's shell. */
const EXCUSED = anyOf(
  "no|not|never|\\w+n't|instead|prefer\\b.{1,80} over|without|inside|within|in (?:the )?container|dockerfile|ci|manual(?:ly)?|global(?:ly)?|install(?:ing)? (?:uv|poetry|mise)",
);

function banIn(passage: Passage): { words: Words; programs: string[] } | undefined {
  if (passage.statement.kind === "code" || !CUE.test(passage.text)) return undefined;
  const match = WORDINGS.map((wording) => wording.exec(passage.text)).find(Boolean);
  const words = match && wordsOf(match, "programs");
  // "Don't call API directly" names no program.
  return words && /[a-z]/.test(words.text)
    ? { words, programs: words.text.split(/[ ,/]+/).filter((word) => word !== "or") }
    : undefined;
}

export function commandsIn({ statement, text }: Passage): Words[] {
  if (statement.kind !== "code") return codeSpans(statement.text);
  const start = /^\W*?(?:\$ +)?(?=\w)/.exec(text)?.[0].length ?? 0;
  const command = text.slice(start).replace(/ +#.*/, "");
  return /^[#│├└]/.test(text) ? [] : [{ text: command, start, end: start + command.length }];
}

/** Whether the command is there to be run, and is not what a sentence talks about. */
export function isGiven({ text, statement }: Passage, { start, end }: Span): boolean {
  return (
    statement.kind === "code" ||
    /(?:\b(?:run|use|with|via|using)|[:|]) *$/i.test(text.slice(0, start)) ||
    (statement.kind !== "sentence" && start < 4 && /^ *(?:[:|(–—-]|(?:to|for) |$)/.test(text.slice(end)))
  );
}

export function isExcused(passage: Passage): boolean {
  const { text, introductions, statement } = passage;
  return (
    isDenied(passage) || [text, ...introductions, statement.headings.at(-1) ?? ""].some((words) => EXCUSED.test(words))
  );
}

/** Any package manager can run a script. A file that bans one and runs scripts with it has banned only its installs. */
function isTolerated({ statement, span, programs }: Call, ban: Call): boolean {
  const use = `${programs[0]} run`;
  return (
    statement.file.text.startsWith(use, span.start) &&
    ban.statement.file.text.includes(use) &&
    !/\b(?:local|bare|host|directly)\b/i.test(ban.passage.text)
  );
}

/** This is how the tool that takes its place is fetched, and it touches no project. */
const GLOBAL_INSTALL = / (?:-g|--global|global add)\b/;

function breaks(call: Call, ban: Call): boolean {
  return (
    call.stance === "for" &&
    ban.stance === "against" &&
    call.programs.some((program) => ban.programs.includes(program)) &&
    !isTolerated(call, ban) &&
    // The commands beside a ban show what it means.
    !(inOneFile(call, ban) && call.statement.headings === ban.statement.headings)
  );
}

/** "Never run pytest directly" against a command that does. */
export const programs: Matter<Call> = {
  exceptions: ["platform"],
  read(passages) {
    const topics = new Map<string, string>();
    const bans = currentOf(passages).flatMap((passage): Call[] => {
      const ban = banIn(passage);
      if (!ban) return [];
      const { words, programs } = ban;
      // One ban is one cause, however many programs it names.
      const topic = programs.map((program) => topics.get(program)).find(Boolean) ?? `program ${programs[0]}`;
      for (const program of programs) topics.set(program, topics.get(program) ?? topic);
      const says = `says not to run ${programs.join(" or ")} directly`;
      return [{ ...positionAt(passage, words, { topic, stance: "against", says, isFirm: true }), programs }];
    });
    if (bans.length === 0) return [];
    const calls = currentOf(passages).flatMap((passage) =>
      commandsIn(passage).flatMap((command): Call[] => {
        const program = /^(\S+) +[\w.-]/.exec(command.text)?.[1] ?? "";
        const topic = topics.get(program);
        if (!topic || GLOBAL_INSTALL.test(command.text) || isExcused(passage) || !isGiven(passage, command)) return [];
        const says = `gives the command "${shorten(command.text, 50)}"`;
        return [{ ...positionAt(passage, command, { topic, says }), programs: [program] }];
      }),
    );
    return [...bans, ...calls];
  },
  clash: (a, b) => breaks(a, b) || breaks(b, a),
};
