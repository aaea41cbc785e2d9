import { parentsOf, type Statement } from "../parse/statement.ts";
import { isMainInstruction } from "../pile/traits.ts";
import { nameOf } from "../tree/paths.ts";
import { withoutDecoration } from "./decorations.ts";
import { labelsIn } from "./labels.ts";
import { type Section, sectionOf } from "./sections.ts";
import { proseOf, type Status, statusIn } from "./status.ts";

/** How a line says that its work stands. */
export interface Standing {
  status: Status;
  /** What tells it: its box, its words, the title right above its list, or one further up. */
  basis: "box" | "words" | "list" | "feature";
  /** The nearest section that it stands in. */
  section: Section | undefined;
  /** How many titles lie between it and that section's. */
  depth: number;
}

/** The line has its status from a title above it, and says nothing of it itself. */
export function isImplied({ basis }: Standing): boolean {
  return basis === "list" || basis === "feature";
}

const CHECKLIST_NAME = /checklist|template|guide|convention|workflow|playbook|runbook/i;
/** Under "Done", this tells how something else works. Under "Open", it tells what has happened since. */
const NARRATING =
  /^[\W\d]*(?:references|uses|calls|requires|depends|planned|decided)\b|\bnow +(?:\w+ly +)?\w+(?:ed|s)\b|\b(?:fully|now) (?:operational|functional|working)\b|\b(?:identified|discovered)\W*:/i;
/** A sentence that looks back on the work, wherever it stands. */
const LOOKING_BACK =
  /\bsuccessful (?:completion|delivery|launch|rollout) of\b|\b(?:successfully|having|ha(?:s|ve) been) (?:\w+ed|built)\b|\bcompletion of .{1,100} (?:provides|gives|gave|marks|marked|means|brings|brought)\b/i;
/** A line that describes the item above it. */
const ATTRIBUTE =
  /^\W*(?:blockers?|issue|problem|changes needed|impact|workaround|cause|solution|mitigation|priority|risk|effort|severity|category|expected|verification|files?|dependencies|depends on|prerequisites?|\w+ (?:date|details))\W*:/i;
/** What is listed under these words was written down, and not done. */
const PLANNING =
  /\b(?:created|added|wrote|drafted)\b.{0,40}\b(?:tasks|tickets|plan)\b|\bplan created|\bdecisions made|\b(?:planning|research)\b|\bdocumentation updated/i;
/** Under "Recent changes", such a title lists what was looked at or proposed. */
const STUDY = /\b(?:plan|investigation|analysis|evaluation|proposal|findings)\W*$/i;
/** Its tick says that it was written, and its entries are the work to come. */
const WRITTEN_PLAN = /^\W*✅.{0,40}\broadmap\W*$/iu;
/** A verdict on the whole line stands at one of its ends. */
const AT_AN_END = /^\W{0,3}(?:✅|~~)|(?:✅|\b(?:done|completed?|fixed|shipped|merged))\W*(?:on +)?[\d\W]*$/iu;
const TO_MAKE =
  /^\W*(?:[\w ]{1,30}\W*: *\W*|[\w ]{0,30} (?:focus is|focused|focusing) (?:on )?)?(?:implement|add|creat|build|integrat|fix|migrat|sett?|remov|replac|refactor|develop|complet(?=ing|e the)|finish|resolv|configur|writ)(?:e|ing)? /i;
const CURRENT_PHASE = /^\W*current (?:phase|milestone|sprint)\W*(?:phase|milestone|sprint) \d/i;
const SCHEDULED = /^[* ]*(?:📅|📋|🗓️?) *\**(?:phase|milestone|sprint|epic) \d/iu;
const NEXT_PHASE = /^\W*next (?:steps|up)\W+(?:phase|milestone|sprint) \d/i;
/** Under "Planned", "Integrated dashboard" describes what is to come. */
const ADJECTIVE = /^\W*(?:integrated|built|configured|deployed|verified) \w+\W*(?:\w+\W*)?$/i;
const IS_MARKED =
  /[✅✔✓☑|(]|~~|\[x\]|\b[A-Z]{4,}\b|[-–—:][* ]{0,4}(?:done|completed?|fixed|shipped|merged|resolved)\b/u;
const PAST_TENSE = /^[^a-z]*\w+(?:ed|uilt) /i;
/** What stands under this title describes the work above it, and is no work of its own. */
const DESCRIBING =
  /\b(?:context|details|(?:files?|docs|documentation) (?:created|modified|changed)|steps to reproduce|impact|notes|challenges|background|(?:design )?(?:choices|decisions)|references|use cases|considerations|learnings?)\W*$/i;
/** Unlike "2. Gift wrapping", a heading without a number mostly sorts the work that follows it. */
const NUMBERED = /^\D{0,20}\d/;
const EARLIER = /^\W*(?:archived?|(?:previous|earlier|last) session)\b/i;
/** Among open work, these may as well tell its priority. */
const PARTLY = /^[* ]*(?:🟡|🟠|🟨|🔶|⚠|◐|\[[~/]\])/;
/** Such a title tells how far the work has come. */
const HOW_FAR = /\w (?:progress|status)\W*$/i;
/** What always holds is never finished. */
const PRINCIPLE =
  /^\W*(?:(?:always|never) |\w+-(?:first|driven|oriented) (?:design|approach|development|architecture)\W*$)/i;
/** "Patterns and future work" or "Shop (in progress)", as the title of a file, does not make all of it open. */
const IN_PASSING = /[(:&]|\band\b/i;
/** A file that was changed on the way to something else is not thereby finished. */
const TOUCHED =
  /\bfiles (?:modified|changed|updated)\W*(?:$|\d)|^[\W\d]*(?:modified|changed|updated) (?:\S+ )?files\b/i;
/** A tick under these titles says "included" or "like this". */
const NO_REPORT =
  /\b(?:scope|example|good patterns|best practices|feature requirements)\W*$|^\W*(?:must|should|could)[ -]haves?\b/i;
/** "Form built, mail pending" */
const STILL_WAITING = /[,;—–] [^,;]{0,60}\b(?:(?:pending|remaining|missing)\W*(?:$|\(see)|still needs?\b)/i;
/** A cell of several ticks rates a thing, and does not finish it. */
const RATING = /\| *(?:[✓✔✅]\uFE0F?){2,5} *\|/u;
const SHARE_DONE = /(?<![\d.])\d\d?% (?:complete|done)|\b(\d+)\/(?!\1\b)\d+ (?:tasks )?(?:complete|done)/i;
/** When a checklist is due. */
const OCCASION =
  /\b(?:before|after|when|every|each|pre-\w+|release|review|deploy\w*|template|examples?|definition of done)\b/i;
/** Unlike a goal, a task in hand is often marked as completed where it stands. */
const IN_HAND = /\b(?:current|active) tasks|\bin progress/i;
const UNDER_WAY = /\(.{0,80}progress.{0,80}\)|status\W{0,4}:.{0,80}progress|🚧.{0,80}[:(]|[:)].{0,80}🚧/iu;
const SLOT = /\b(?:day|week)s? \d/i;
const TIMETABLE = /\b(?:plan|priorit(?:y|ies)|schedule|timeline)\b/i;
const LACKING = /^\W*no\b|[-–—,;] no\b/i;

const STATUS_UNDER: Partial<Record<Section, Status>> = {
  open: "open",
  problem: "open",
  done: "done",
  unsure: "unsure",
};

/** "Phase 2: 60% complete" is at odds with "Phase 2 is complete", where a part of a mere subject need not be. */
function isUnderWay(text: string): boolean {
  const [label, other] = labelsIn(text);
  return label !== undefined && !other && label.start < 8 && SHARE_DONE.test(proseOf(text.slice(label.end)));
}

function ownStatus(statement: Statement): Status | undefined {
  const { checked, kind, file } = statement;
  const text = withoutDecoration(statement);
  const isCrossed = file.role === "state" && /^❌[^:~]*$/.test(text);
  if (checked === undefined && isUnderWay(text)) return "open";
  const isAhead = CURRENT_PHASE.test(text) || SCHEDULED.test(text) || (kind === "heading" && NEXT_PHASE.test(text));
  const said = statusIn(text) ?? (isCrossed || isAhead ? "open" : undefined);
  if (checked === undefined)
    return kind === "heading" && said === "done" && !/✅|\[x\]|complete|done/i.test(text) ? undefined : said;
  if (checked) return said === "open" || said === "unsure" ? "unsure" : "done";
  return /✅|^~~/.test(text) || said === "unsure" ? "unsure" : "open";
}

/** A parent item that is a sentence tells how it stands itself, and heads no section. */
function isSentence(text: string): boolean {
  return text.split(" ").length > 8 && !/^\W*consider|: consider/i.test(proseOf(text));
}

/** A focus may be a mere subject, of work that is done. A deed or a numbered task is still to do. */
function callsForWork(text: string): boolean {
  const [label] = labelsIn(text);
  return TO_MAKE.test(text) || (label !== undefined && label.start < 30 && !/\b(?:been|was|were)\b/.test(text));
}

/** The status that a line takes from the title `depth` steps above it. */
function inherited(
  statement: Statement,
  section: Section,
  above: readonly string[],
  depth: number,
): Status | undefined {
  const { text, kind, file } = statement;
  const title = above[depth] ?? "";
  if (NARRATING.test(text)) return undefined;
  if (section === "focus") return kind !== "heading" && depth <= 1 && callsForWork(text) ? "open" : undefined;
  // A part of a plan that is in progress describes much that is there already, so only its own list is open.
  if (section === "open" && depth > 0 && UNDER_WAY.test(title)) return undefined;
  if (section !== "done" && parentsOf(statement).some((parent) => ownStatus(parent) === "done")) return undefined;
  const status = STATUS_UNDER[section];
  if (status === "open" && depth > 0 && depth === above.length - 1 && IN_PASSING.test(title)) return undefined;
  if (above.slice(0, depth).some((one) => DESCRIBING.test(one))) return undefined;
  if (status === "done" && above.slice(0, depth).some((one) => STUDY.test(one))) return undefined;
  if (status === "done" && WRITTEN_PLAN.test(title)) return undefined;
  const isListed =
    kind === "item" ||
    kind === "row" ||
    (kind === "heading" &&
      depth === 0 &&
      sectionOf(text) === undefined &&
      (status === "done" || NUMBERED.test(text))) ||
    (kind === "sentence" && file.role === "state" && status === "open" && !LOOKING_BACK.test(text));
  return isListed ? status : undefined;
}

/** In a timetable, a tick or "complete" is what a day or a week is to bring. */
function isScheduled(above: readonly string[]): boolean {
  const slot = above.findIndex((title) => SLOT.test(title));
  return slot !== -1 && statusIn(above[slot] ?? "") !== "done" && TIMETABLE.test(above.slice(slot + 1).join(" "));
}

function isReallyDone(statement: Statement, above: readonly string[], section: Section | undefined): boolean {
  const { text, checked } = statement;
  if (/^(?:❌|⚪)/.test(text) || (LACKING.test(text) && section !== "done")) return false;
  if (STILL_WAITING.test(text) || (statement.kind === "row" && RATING.test(text))) return false;
  if (checked) return true;
  if (above.slice(0, 3).some((title) => TOUCHED.test(title) || NO_REPORT.test(title))) return false;
  if (isScheduled(above)) return false;
  if (statement.kind === "heading" && HOW_FAR.test(text) && statusIn(text) !== "done") return false;
  if (PARTLY.test(text) && statusIn(text) !== "done") return false;
  // Among goals, "Sign-in complete" is what is aimed at.
  const isReport = /\bcompleted\W*$/i.test(text) && IN_HAND.test(above[0] ?? "");
  if (section === "open" && !isReport && !IS_MARKED.test(text) && !PAST_TENSE.test(text)) return false;
  if (above.slice(0, parentsOf(statement).length + 1).some((title) => PLANNING.test(title))) return false;
  // A ticket that is listed as open may tell which of its parts are done.
  return !(section === "open" && labelsIn(text)[0]?.isTicket && !AT_AN_END.test(text));
}

/** Outside a list of open work, an instruction's empty box is a routine, and its "pending" a word being explained. */
function isReallyOpen({ file, checked, text }: Statement, above: readonly string[], section?: Section): boolean {
  // The phases of a rule file are those of a routine.
  const isOfPlan = isMainInstruction(file) && /\b(?:phase|milestone|sprint) \d/i.test(above[0] ?? "");
  const isPlanned = section !== undefined || isOfPlan || /roadmap/i.test(above[0] ?? "");
  const isInstructing = file.role === "instruction" && !isPlanned && (checked === false || /^\W*\p{Ll}/u.test(text));
  const isPrinciple = checked === undefined && PRINCIPLE.test(text);
  return section !== "unsure" && !isInstructing && !isPrinciple && !above.some((title) => EARLIER.test(title));
}

/** A checklist that is gone through again and again is kept empty, and in a state file it names its occasion. */
function isTracked({ checked, file }: Statement, above: readonly string[], isInUse: boolean): boolean {
  if (checked === undefined || file.role === "instruction") return false;
  return isInUse || (file.role === "state" && !above.some((title) => OCCASION.test(title)));
}

/** `isInUse` tells that some box under its heading is ticked. */
export function standingOf(statement: Statement, above: readonly string[], isInUse = false): Standing | undefined {
  const { text, checked, file } = statement;
  const nesting = parentsOf(statement).length;
  const sections = above.map((title, at) => (at < nesting && isSentence(title) ? undefined : sectionOf(title)));
  const depth = sections.findIndex(Boolean);
  const section = sections[depth];
  const isAdjective = STATUS_UNDER[section ?? "done"] === "open" && checked === undefined && ADJECTIVE.test(text);
  const own = isAdjective ? undefined : ownStatus(statement);
  const status = own ?? (section && inherited(statement, section, above, depth));
  if (!status || ATTRIBUTE.test(text)) return undefined;
  const isRoutine = sections.includes("checklist") || CHECKLIST_NAME.test(nameOf(file.path));
  if (isRoutine && !isTracked(statement, above, isInUse) && section !== "open" && section !== "done") return undefined;
  if (status === "done" && !isReallyDone(statement, above, section)) return undefined;
  if (status === "open" && !isReallyOpen(statement, above, section)) return undefined;
  const basis = checked !== undefined ? "box" : own ? "words" : depth === 0 ? "list" : "feature";
  return { status, basis, section, depth };
}
