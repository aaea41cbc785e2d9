import { memoize } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isTaskFile } from "../../work/labels.ts";
import { inOneFile, inSeparateParts, type Matter, type Position, positionAt } from "../position.ts";
import { currentOf, labelOf, type Passage } from "../scope/passages.ts";
import { contentWords } from "../words.ts";
import { isOfOneStage, isOfWork } from "./subjects.ts";
import { type Mention, type Tool, type Toolbox, toolboxOf } from "./tools.ts";
import { hasOwnSubject, isAdopted, isInStack, isOwned, jobOf, purposeOf } from "./usage.ts";

/** A package manager at work on the project. A global install says nothing of the project's own. */
const AT_WORK = /^ +(?:install|ci|i|add|run|sync|dev|build|test|lint)(?![\w:])/;
const BUILDS = /^ +(?:clean|build|test|package|install|verify|compile|assemble\w*|bootRun|spring-boot:run)\b/;
const GLOBAL = / (?:-g|--global|global)\b/;
/** Bun is a runtime too. */
const RUNS_FILE = /^ +run +\S+\.[cm]?[jt]sx?\b/;

/** After such a word, one package tells the project's users how to get it. */
const FOR_USERS = /\b(?:installation|installable|published)\b/i;
const BY_USERS = /\b(?:users|consumers) +(?:can +)?install\b|\b(?:when|if|once) +installed\b/i;
const ONE_PACKAGE = /^ +(?:install|i|add) +[@a-z]/;

/** pip and conda also fetch single tools for a project that something else manages. */
const ALL_DEPENDENCIES = /^ +install +-[re] /;

const ORDER =
  /^\W*(?:(?:always|only|please|you must) +)*(?:use|prefer|install|run|stick|build|test|format|lint|deploy) +[^ :]/i;

const EVERYWHERE = /^(?:(?:this|the|our) +(?:project|repo|repository|codebase)\b|\S*\/)/;

/** npm is also a registry, which is what a word after it mostly means: "npm package", "npm releases". */
const A_REGISTRY = /^(?::\S|: +and| +(?!package +manage|(?:for|as|is|to|with|only|and|workspaces|v\d+)\b)[a-z])/i;

/** Tests often run on a lighter database than the product does. */
const STAND_IN = /\b(?:tests?|testing|in-memory)\b/i;

/** "Add a test runner (Vitest)" asks for what the project lacks. */
const TO_ADOPT = /^\W*(?:add|introduce|adopt|set up) +an? /i;

/** An entry that opens with a source file tells what that file uses. */
const ON_ONE_FILE = /^\W*[\w/.-]+\/[\w.-]+\.\w{1,4} *[-–—:]/;

/** "Or its equivalent", and a list that ends in "etc.", leave the choice open. */
const OR_ANOTHER = /\bo[ru] [^.;]{0,40}[eé]quivalent|^(?:, [\w.-]{1,30}){0,5},? etc\b/i;

/** In "Black formatting + Ruff linting", the word after a tool tells which of its jobs it has. */
function hasOtherJobHere({ tool }: Mention, role: Tool["roles"][number], after: string): boolean {
  const next = /^ +\w+/.exec(after)?.[0] ?? "";
  const isBoth = /^ +\w+ *(?:[,/&+]|and\b) *(?:lint|format)/i.test(after);
  return !isBoth && !role.words.test(next) && tool.roles.some(({ words }) => words.test(next));
}

/** The tools that each file takes to be in use. */
const knownIn = memoize((_file: PileFile) => new Set<string>());

/** How the passage gives the tool its role, if it does. */
function tieOf(
  passage: Passage,
  name: Mention,
  role: Tool["roles"][number],
  isListed: boolean,
): "firm" | "loose" | undefined {
  const { text, key, statement } = passage;
  const after = text.slice(name.end);
  if (OR_ANOTHER.test(after) || hasOtherJobHere(name, role, after)) return undefined;
  if (TO_ADOPT.test(text) || (role.isShared && ON_ONE_FILE.test(text))) return undefined;
  if (role.name.endsWith("package manager") && AT_WORK.test(after)) {
    const isForUsers =
      /^install$/i.test(key?.text ?? "") || FOR_USERS.test(`${statement.headings.at(-1)} ${text.slice(0, name.start)}`);
    if (GLOBAL.test(after) || RUNS_FILE.test(after) || (isForUsers && ONE_PACKAGE.test(after))) return undefined;
    if (/^(?:pip|conda)$/.test(name.tool.key) && !ALL_DEPENDENCIES.test(after)) return undefined;
    // A note on the state of work, or a tick, records a command that was run.
    if ((statement.file.role === "state" || /^\W*✅/u.test(text)) && !isAdopted(passage, name)) return undefined;
    // Any of them can run a script, whichever one installs.
    const isAnyRunner = after.startsWith(" run ") && !ORDER.test(text);
    return isAdopted(passage, name) && !isAnyRunner ? "firm" : "loose";
  }
  if (role.name.endsWith("package manager") && BY_USERS.test(text.slice(0, name.start))) return undefined;
  if (role.name === "build tool" && BUILDS.test(after)) return "loose";
  if (name.tool.key === "npm" && A_REGISTRY.test(after)) return undefined;
  const purpose = purposeOf(passage, name);
  if (purpose !== undefined && !role.words.test(purpose) && !EVERYWHERE.test(purpose)) return undefined;
  if (role.name === "database" && STAND_IN.test(`${statement.headings.at(-1)} ${text}`)) return undefined;
  if (role.words.test(jobOf(passage, name) ?? "")) return "loose";
  const apposition = /^ *[(:–—-] *(?:the +)?(.*)/.exec(after)?.[1];
  if (apposition?.toLowerCase().startsWith(role.name)) return "firm";
  const before = text.slice(0, name.start);
  const isNamed = role.words.test(before) && (/\bis +$/.test(before) || (key && /^\W*$/.test(before.slice(key.end))));
  if (isNamed) return contentWords(before).length <= 2 ? "firm" : "loose";
  // Brackets or a comment name the tool behind a command.
  const isGloss = role.words.test(before + after) && (/\( *$/.test(before) ? /^ *\)/.test(after) : / # /.test(before));
  if (!isGloss && hasOwnSubject(passage, name, role.words)) return undefined;
  // Biome may be there only to format, and Bun only to run.
  const hasOtherJobs = role.isShared || name.tool.roles.length > 1 || name.tool.key === "bun";
  if (hasOtherJobs && !role.words.test(text)) return undefined;
  if (isAdopted(passage, name) && statement.kind !== "code") return "firm";
  const isEntry = statement.kind !== "sentence" && statement.kind !== "heading" && !/\.\s*$/.test(text);
  return isInStack(passage) || isListed || isGloss || (isEntry && role.words.test(text)) ? "loose" : undefined;
}

/** What one piece of work mentions is no account of the project's tools. */
function isInPassing(passage: Passage): boolean {
  const { file } = passage.statement;
  return isTaskFile(file) || ((isOfWork(file) || isOfOneStage(passage)) && !isInStack(passage));
}

function positionsIn(passage: Passage, names: readonly Mention[]): Position[] {
  // "Fastify + Prisma + MySQL" is a stack under any heading.
  const isListed = names.length >= 3 && !/\betc\b/.test(passage.text);
  return names.flatMap((name) =>
    name.tool.roles.flatMap((role) => {
      const hasCompany = names.some(
        ({ tool }) => tool.camp !== name.tool.camp && tool.roles.some((other) => other.name === role.name),
      );
      const tie = hasCompany ? undefined : tieOf(passage, name, role, isListed);
      if (!tie || (tie === "loose" && isInPassing(passage))) return [];
      const says = `has ${name.text} as the ${role.name}`;
      return positionAt(passage, name, {
        topic: `role ${role.name}`,
        object: name.tool.camp,
        says,
        retort: `has ${name.text}`,
        isFirm: tie === "firm",
        isOrder: ORDER.test(passage.text) && passage.key === undefined,
      });
    }),
  );
}

/** A guide to one tool applies where that tool is used. It speaks for the project only if it is always loaded. */
function outsideGuides(position: Position, { mentionsIn }: Toolbox): Position[] {
  const { file, headings } = position.statement;
  const titles = mentionsIn([labelOf(file), ...headings].join("\n"));
  if (file.role !== "instruction" || !titles.some(({ tool }) => tool.camp === position.object)) return [position];
  return file.loading === "start" ? [{ ...position, isFirm: false }] : [];
}

function runsScript({ statement, span }: Position): boolean {
  return statement.file.text.startsWith(" run ", span.end);
}

/** Whether the position's file knows of the rival too. One lock file leaves no room beside a declared package manager. */
function hasPlaceFor({ statement, topic, isFirm }: Position, rival: Position): boolean {
  const known = knownIn(statement.file);
  const { file, block } = statement;
  if (runsScript(rival) && file.text.slice(block.start, block.end).includes(`${rival.object} run`)) return true;
  return (
    !(isFirm && topic === "role package manager") && (known.has(rival.object) || known.has(`${topic} ${rival.object}`))
  );
}

/** Rows, and items that each open with a name of their own, go through the parts of a project. */
function areOwnEntries(a: Position, b: Position): boolean {
  const [x, y] = [a, b].map(
    ({ statement: { file, block, end } }) => /^\W*`([^`]+)`/.exec(file.text.slice(block.start, end))?.[1],
  );
  return a.statement.kind === "row" || (x !== undefined && y !== undefined && x !== y);
}

/** Two tools for one job. */
export const rivals: Matter = {
  exceptions: ["environment", "platform", "part"],
  read(passages, { config }) {
    const toolbox = toolboxOf(config);
    return currentOf(passages).flatMap((passage) => {
      const { file } = passage.statement;
      const names = toolbox.mentionsIn(passage.text).filter((name) => isOwned(passage, name));
      if (names.length === 0) return [];
      const positions = positionsIn(passage, names).flatMap((position) => outsideGuides(position, toolbox));
      // npm is also the name of a registry, and Ruff may be there for its other job.
      for (const { tool } of names) if (tool.key !== "npm" && tool.roles.length === 1) knownIn(file).add(tool.camp);
      for (const { topic, object } of positions) knownIn(file).add(`${topic} ${object}`);
      return positions;
    });
  },
  clash(a, b) {
    if (a.object === b.object) return false;
    // Python's tools install into one environment, so commands for two of them prove nothing.
    if (a.topic === "role Python package manager" && !a.isFirm && !b.isFirm) return false;
    if (inOneFile(a, b)) return a.isFirm && b.isFirm && !inSeparateParts(a, b) && !areOwnEntries(a, b);
    return !hasPlaceFor(a, b) && !hasPlaceFor(b, a);
  },
};
