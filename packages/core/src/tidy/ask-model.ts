import { type SectionToTidy, type TidyReply, type TidyStep, tidyPrompt } from "@pilecheck/prompts/tidy";
import type { Audit } from "../audit/audit.ts";
import type { Facts } from "../checks/check.ts";
import { groupBy, sum, unique } from "../collections.ts";
import { type Counsel, isWithheld, writersOf } from "../edits/model-fixes.ts";
import { halves, pack, redactedLines } from "../model/sections.ts";
import { joinReadings, perform, type Task } from "../model/task.ts";
import { documentOf } from "../parse/document.ts";
import { overlaps } from "../text/span.ts";
import { listOf, plural } from "../text/wording.ts";
import type { Advice, SectionOutcome } from "./advice.ts";
import { checkStep, type Passage, reasonIn } from "./check-step.ts";
import { isFlagged, type Section, textOf } from "./scan.ts";
import { scanPile } from "./tidy.ts";

interface Question {
  section: Section;
  shown: SectionToTidy;
  size: number;
}

type Answer = Pick<Advice, "suggestions" | "kept" | "rejected"> & SectionOutcome;

/** The reply is about as long as the sections, and replies are cut off long before prompts are. */
const BATCH_SIZE = 8000;
const MAX_CONTEXT = 12_000;

function questionOf(section: Section, { results }: Audit): Question {
  const { file, heading, entries } = section;
  const shown = entries.flatMap((entry, at) => (isWithheld(entry) ? [] : { number: at + 1, text: textOf(entry) }));
  const open = entries.filter((entry) => !isWithheld(entry));
  const findings = results
    .filter(({ finding }) => finding.kind === "stale" && !finding.shadow)
    .filter(({ result }) =>
      result.cites.every((cite) => cite.file !== file || open.some((entry) => overlaps(entry, cite.span))),
    )
    .filter(({ result }) => result.cites.some((cite) => cite.file === file))
    .map(({ finding }) => finding.message);
  const title = redactedLines(file).some((line) => line.includes(heading)) ? heading : "";
  return {
    section,
    shown: { file: file.path, heading: title, entries: shown, findings },
    size: sum(shown.map(({ text }) => text.length)),
  };
}

/** The entries must have been shown, be neighbours, and belong to no earlier step. */
function passageOf(
  { entries: numbers }: TidyStep,
  { section, shown }: Question,
  taken: Set<number>,
): Passage | undefined {
  const sorted = numbers.toSorted((a, b) => a - b);
  const [first, last] = [section.entries[(sorted[0] ?? 0) - 1], section.entries[(sorted.at(-1) ?? 0) - 1]];
  const isFree = (number: number, at: number): boolean =>
    number - at === sorted[0] && !taken.has(number) && shown.entries.some((entry) => entry.number === number);
  if (!first || !last || !sorted.every(isFree)) return undefined;
  for (const number of sorted) taken.add(number);
  return { file: section.file, start: first.start, end: last.end };
}

function answerOf(steps: readonly TidyStep[], question: Question, facts: Facts): Answer {
  const { file, line: firstLine } = question.section;
  const answer: Pick<Answer, "suggestions" | "kept" | "rejected"> = { suggestions: [], kept: [], rejected: [] };
  const taken = new Set<number>();
  for (const step of steps) {
    const passage = passageOf(step, question, taken);
    const place = {
      file: file.path,
      line: passage ? documentOf(file).lines.lineAt(passage.start) : firstLine,
      rung: step.rung,
    };
    if (
      passage &&
      (step.action === "keep" || (step.action !== "delete" && step.text.trim() === textOf(passage).trim()))
    ) {
      answer.kept.push({ ...place, reason: reasonIn(step) });
      continue;
    }
    const checked = passage ? checkStep(step, passage, facts) : "it names entries that it cannot change together";
    if (typeof checked === "string") answer.rejected.push({ ...place, reason: checked });
    else answer.suggestions.push(checked);
  }
  const saved = sum(answer.suggestions.map(({ before, after }) => before.length - after.length));
  const unchanged = answer.rejected.length > 0 ? "rejected" : "preserved";
  return {
    ...answer,
    outcome: answer.suggestions.length > 0 ? "changed" : unchanged,
    reduction: saved / question.size,
  };
}

function taskOf(questions: readonly Question[], facts: Facts, elsewhere: string): Task<TidyReply, Answer> {
  const sections = questions.map(({ shown }) => shown);
  return {
    rank: 0,
    files: questions.map(({ section }) => section.file.path),
    prompt: tidyPrompt(sections, elsewhere, facts.config.pinnedStrings),
    verify: (reply) =>
      questions.map((question, at) => {
        const own = reply.sections.find(({ section }) => section === at + 1);
        return own && answerOf(own.verdict === "preserve" ? [] : own.steps, question, facts);
      }),
    canHalve: questions.length > 1 || elsewhere !== "",
    halve: () =>
      (questions.length > 1 ? halves(questions) : [questions]).map((half) =>
        taskOf(half, facts, questions.length > 1 ? elsewhere : ""),
      ),
  };
}

/** Sends the flagged sections, those that load at start first, and keeps what passes the checks. */
export async function askForAdvice(audit: Audit, { gate, roles }: Pick<Counsel, "gate" | "roles">): Promise<Advice> {
  const { facts } = audit;
  const { sections, thresholds } = scanPile(facts);
  const questions = sections
    .filter((section) => isFlagged(section, thresholds))
    .sort((a, b) => Number(b.file.loading === "start") - Number(a.file.loading === "start"))
    .map((section) => questionOf(section, audit))
    .filter(({ size }) => size > 0);
  const elsewhere = facts.files
    .filter(({ loading, role }) => loading === "start" && role === "instruction")
    .map((file) => `FILE ${file.path}\n${redactedLines(file).join("\n")}`)
    .join("\n")
    .slice(0, MAX_CONTEXT);
  const tasks = pack(questions, BATCH_SIZE).map((batch) => taskOf(batch, facts, elsewhere));
  const { items, deferred } = joinReadings(
    await Promise.all(tasks.map((task, priority) => perform(task, gate, writersOf(roles), { priority }))),
  );
  const answers = items.filter((answer) => answer !== undefined);
  const unread = [...groupBy(deferred, ({ why }) => why)].map(([why, own]) => {
    const files = own.flatMap((task) => task.files);
    return { what: `${plural(files.length, "section")} of ${listOf(unique(files))}`, why };
  });
  const missing = items.length - answers.length;
  return {
    outcomes: answers.map(({ outcome, reduction }) => ({ outcome, reduction })),
    suggestions: answers.flatMap(({ suggestions }) => suggestions),
    kept: answers.flatMap(({ kept }) => kept),
    rejected: answers.flatMap(({ rejected }) => rejected),
    skipped:
      missing > 0 ? [...unread, { what: plural(missing, "section"), why: "the model's reply left that out" }] : unread,
  };
}
