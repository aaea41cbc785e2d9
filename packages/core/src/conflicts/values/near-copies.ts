import { entityKey } from "../../claims/entities.ts";
import { isStandIn } from "../../claims/references/path-shapes.ts";
import { unique } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { wordsIn } from "../../similarity/terms.ts";
import { shorten } from "../../text/wording.ts";
import { areCounterparts, nameOf } from "../../tree/paths.ts";
import { isSnapshot } from "../../work/items.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, type Matter, type Position, positionAt } from "../position.ts";
import { pathsDiffer } from "../words.ts";
import { linesOf, type Slot, valuesOf, variantsAmong } from "./copied-lines.ts";
import { versionsClash } from "./ranges.ts";
import { isGeneralFile, standsForAll } from "./subjects.ts";
import { type Toolbox, toolboxOf } from "./tools.ts";

interface Copy extends Position {
  slot: Slot;
  /** The files that have this very line. */
  keptIn: ReadonlySet<PileFile>;
}

/** With fewer words around the value, only the lines beside it show that two lines are copies. */
const TELLING_LENGTH = 5;

/** With this many, a sentence names its subject, and is a copy under any heading. */
const SENTENCE_LENGTH = 7;

/** A key names the subject of its number, so an entry that has one needs fewer. */
const ENTRY_LENGTH = 3;

function isCountedEntry({ passage, object, statement: { kind } }: Copy): boolean {
  const isEntry = kind !== "code" && passage.key !== undefined && /^\d+$/.test(object);
  return isEntry && standsForAll(passage);
}

function isOfTheProject({ statement: { file, kind }, passage }: Copy): boolean {
  const isSentence = kind !== "code" && /\b(?:is|are|runs?|must)\b/.test(passage.text);
  return (
    isSentence &&
    !/^\W*(?:it|this|they|these)\b/i.test(passage.text) &&
    (file.role === "instruction" || isGeneralFile(file))
  );
}

/** One value that changed in several lines is one topic, also where it is part of a longer word. */
function topicOf(values: readonly string[]): string {
  const differInDigits = unique(values.map((value) => value.replace(/\d+/g, ""))).length === 1;
  const cores = differInDigits ? values.map((value) => value.replace(/^\D+|\D+$/g, "")) : [...values];
  return `copies ${cores.sort().join(" ")}`;
}

function isInNumberedFolder({ path }: PileFile): boolean {
  return /(?:^|\/)\d+[-_][^/]+\//.test(path);
}

/** Such as task-1.md and task-2.md: made from one form, each about its own subject. */
function areOfOneSeries(a: PileFile, b: PileFile): boolean {
  // A memory bank may have a folder for each part of the project, with the same files in each.
  const areTwinned =
    areCounterparts(a.path, b.path) || (nameOf(a.path) === nameOf(b.path) && [a, b].every(isInNumberedFolder));
  // So has each of Cursor's rules.
  if (areTwinned && (a.role !== "instruction" || nameOf(a.path).startsWith("RULE.")) && a.path.split("/").length > 2)
    return true;
  const [x, y] = [a, b].map(({ path }) =>
    /^(?:\d|[a-z]+(?=\d)|[a-z]+[_-][a-z]*)/i.exec(nameOf(path))?.[0].replace(/\d$/, "0"),
  );
  return ((x !== undefined && x === y) || [a, b].every(isTaskFile)) && nameOf(a.path) !== nameOf(b.path);
}

/** Such as two pages of a reference, or the rules for two jobs: their short lines look alike, and describe different things. */
function areOnOwnSubjects(a: PileFile, b: PileFile): boolean {
  const [x, y] = [a, b].map(({ path }) => nameOf(path).replace(/(?:\.instructions)?\.\w+$/, ""));
  return (
    x !== y && [a, b].every((file) => (file.role !== "instruction" || file.loading !== "start") && !isGeneralFile(file))
  );
}

/** Whether its file's name has its value, or a word of it that the other's value lacks. */
function isNamedAfter({ statement, object, slot }: Copy, other: Copy): boolean {
  const name = nameOf(statement.file.path).toLowerCase();
  const own = wordsIn(slot.value.text).filter((word) => word.length > 3 && !other.object.includes(word));
  return [object, ...own].some((word) => name.includes(word));
}

function areCopies(a: Copy, b: Copy): boolean {
  const { form, line } = a.slot;
  if (form !== b.slot.form || areOfOneSeries(a.statement.file, b.statement.file)) return false;
  // Two reports tell of two days.
  if ([a, b].every(({ statement }) => isSnapshot(statement.file))) return false;
  // Each file is about the thing that it is named after.
  if (isNamedAfter(a, b) && isNamedAfter(b, a)) return false;
  if (a.object.includes("/") && entityKey(a.object) === entityKey(b.object)) return true;
  // But for twin files, one word for another in a command or a drawing is a synonym, a sample or another item of a list.
  const areTwinFiles = [a, b].every(({ statement }) => isMainInstruction(statement.file));
  if (!areTwinFiles && [a, b].some(({ object, statement }) => statement.kind === "code" && /^[a-z-]+$/.test(object)))
    return false;
  const alike = line.around.map((words, at) => words === b.slot.line.around[at]);
  const worded = line.around.filter((words, at) => words !== "" && alike[at]).length;
  // The first or last line of two files has one neighbour, and the file's edge for the other.
  const shared = worded === 1 && alike[0] && alike[1] && line.around[0] !== line.around[1] ? 2 : worded;
  const { length } = form.split(" ").filter((word) => /^\p{L}{2,}$/u.test(word));
  const isTelling = length >= TELLING_LENGTH;
  const standsAlone = length >= SENTENCE_LENGTH && [a, b].every(isOfTheProject);
  if (!isTelling && areOnOwnSubjects(a.statement.file, b.statement.file)) return false;
  // A command can be run in many ways, so its own words show no copy unless a comment gives both one purpose.
  const isCommand = a.statement.kind === "code" && !a.passage.text.includes("# ");
  if ([a, b].every(({ passage }) => passage.standing === "current"))
    return (
      standsAlone ||
      (length >= ENTRY_LENGTH && [a, b].every(isCountedEntry)) ||
      shared >= (isTelling && !isCommand ? 1 : 2)
    );
  // An example or a condition may differ freely, except between twins.
  return shared >= 2 && [a, b].every(({ statement }) => statement.file.role === "instruction");
}

/** A name with a word more, or with its words in another order, is mostly the same thing said more fully. */
function areOneName(a: string, b: string): boolean {
  if ((a + b).includes("/") || !/[a-z]/.test(a + b)) return false;
  const [x = [], y = []] = [a, b].map((name) => name.split(/[-_:]/));
  return x.every((word) => y.includes(word)) || y.every((word) => x.includes(word));
}

function differ(a: string, b: string): boolean {
  if ([a, b].some((value) => value.includes("/") && isStandIn(value))) return false;
  // A file of a workspace has one name by its package and another by its folder.
  if (
    a.startsWith("@") !== b.startsWith("@") &&
    [a, b].every((value) => value.includes("/")) &&
    a.replace(/^[^/]+/, "") === b.replace(/^[^/]+/, "")
  )
    return false;
  // "2x" and "2×", "@run.sh" and "run.sh", or a folder and the file in it, are one thing written two ways.
  const [shorter = "", longer = ""] = [a, b]
    .map((value) => value.replaceAll("×", "x").replace(/^@(?=.*\.\w+$)/, ""))
    .sort((x, y) => x.length - y.length);
  if (longer === shorter || (shorter.endsWith("/") && longer.startsWith(shorter))) return false;
  // A number and a word are not two values of one thing.
  if (/^\d+$/.test(a) !== /^\d+$/.test(b) && /^\p{L}+$/mu.test(`${a}\n${b}`)) return false;
  const areVersions = [a, b].every((value) => /^v?\d+(?:\.\d+)*(?:\.x)?\+?$/.test(value)) && /[.+]/.test(a + b);
  const toRange = (value: string): string => (value.endsWith("+") ? `>=${value}` : value);
  return areVersions ? versionsClash(toRange(a), toRange(b)) : pathsDiffer(a, b) && !areOneName(a, b);
}

/** "Built with Express" and "built with TypeScript" both hold. */
function areOfTwoJobs(slots: readonly Slot[], { mentionsIn }: Toolbox): boolean {
  const tools = unique(
    slots
      .flatMap(({ value }) => mentionsIn(value.text).filter(({ text }) => text === value.text))
      .map(({ tool }) => tool),
  );
  const [ours = [], theirs = []] = tools.map(({ roles }) => roles.map(({ name }) => name));
  return tools.length === 2 && ours.length + theirs.length > 0 && !ours.some((job) => theirs.includes(job));
}

/** One line that was copied to another file, where one value then changed. */
export const nearCopies: Matter<Copy> = {
  exceptions: [],
  read(passages, { config }) {
    const lines = linesOf(passages);
    const keepers = new Map<string, Set<PileFile>>();
    for (const { words, passage } of lines)
      keepers.set(words, (keepers.get(words) ?? new Set()).add(passage.statement.file));
    const toolbox = toolboxOf(config);
    return variantsAmong(lines, toolbox).flatMap((slots) => {
      if (areOfTwoJobs(slots, toolbox)) return [];
      const topic = topicOf(valuesOf(slots));
      return slots.map((slot): Copy => {
        const { line, value } = slot;
        const retort = `has ${value.text}`;
        const says = `${retort} in "${shorten(line.passage.statement.text.replace(/[`*]/g, ""), 70)}"`;
        const position = positionAt(line.passage, value, { topic, object: value.text.toLowerCase(), says, retort });
        return { ...position, slot, keptIn: keepers.get(line.words) ?? new Set() };
      });
    });
  },
  clash: (a, b) =>
    !inOneFile(a, b) &&
    differ(a.object, b.object) &&
    areCopies(a, b) &&
    !a.keptIn.has(b.statement.file) &&
    !b.keptIn.has(a.statement.file),
};
