import type { NameMention } from "../../claims/code/names.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import { groupBy, memoize, unique } from "../../collections.ts";
import type { Statement } from "../../parse/statement.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { memoizeText } from "../../text/memoize-text.ts";
import { readTexts } from "../../tree/tree.ts";
import { PASSES_ON } from "../names/location-mentions.ts";
import { type NamedThing, namedThings } from "../names/mentions.ts";
import { nameFates } from "../names/overtaken.ts";
import type { Gathering } from "../source.ts";
import { declares } from "../words/declarations.ts";
import { type CodeText, codeText, type Sighting, sightingIn } from "../words/sightings.ts";
import { type Birth, oldTextsOf, withBirths } from "./births.ts";
import { describedPaths, descriptionsOf, keptUp, type Subject } from "./subjects.ts";

/** A name that a source file had when a line described that file by it, and has no more. */
export interface MovedName {
  mention: NameMention;
  /** The file, and the words that name it. */
  subject: Subject;
  birth: Birth;
  /** Where it is declared today. */
  home: Sighting | undefined;
}

/** The source files that each statement speaks of: those that it names, or else its parent item, its lead or its heading. */
async function filesDescribed({ get, facts }: Gathering): Promise<Map<Statement, Subject[]>> {
  const sources = (await get(describedPaths)).filter(({ path }) => isSourceFile(path));
  const named = groupBy(sources, ({ reference }) => reference.statement);
  const described = new Map<Statement, Subject[]>();
  if (named.size === 0) return described;
  let heading: Statement | undefined;
  for (const statement of descriptionsOf(facts)) {
    if (statement.kind === "heading") heading = statement;
    const isUnder = heading?.file === statement.file && heading.text === statement.headings.at(-1);
    const nearest = [statement, statement.parent, statement.lead, isUnder ? heading : undefined];
    const subjects = nearest.map((one) => one && named.get(one)).find(Boolean);
    if (subjects) described.set(statement, subjects);
  }
  return described;
}

/** A file that merely used a name may well be described by it still, unless the name has left the project too. */
function had(old: CodeText, { name, use }: NamedThing, { statement }: NameMention): boolean {
  const mayBeUse = !use.found && isMainInstruction(statement.file);
  return sightingIn(old, name, mayBeUse ? undefined : declares) !== undefined;
}

export async function movedNames(gathering: Gathering): Promise<MovedName[]> {
  const { get, history, tree } = gathering;
  const described = history ? await get(filesDescribed) : undefined;
  if (!described?.size) return [];
  // A name that another check reports is one cause, and stays one finding.
  const refuted = (await get(nameFates)).filter(({ fate }) => fate.is !== "alive" && fate.is !== "unknown");
  const dead = new Set(refuted.map(({ mention }) => mention.name));
  const placed = (await get(namedThings)).flatMap((thing) =>
    thing.mentions.flatMap((mention) => {
      const { statement, isDoubted } = mention;
      const subjects = described.get(statement);
      // A script may hand its arguments on to another.
      if (!subjects || isDoubted || mention.form === "argument" || dead.has(thing.name)) return [];
      return { statement, thing, mention, subjects, paths: subjects.map(({ path }) => path) };
    }),
  );
  const texts = await readTexts(tree, unique(placed.flatMap(({ paths }) => paths)));
  const today = memoizeText((path) => codeText(path, texts.get(path) ?? ""));
  const isClosed = memoize(({ path, text }: CodeText) => texts.has(path) && !PASSES_ON.test(text));
  const lacking = placed.filter(({ thing, paths }) =>
    paths.map(today).every((file) => isClosed(file) && !sightingIn(file, thing.name)),
  );
  const born = await withBirths(keptUp(lacking, "names in files", gathering), gathering);
  const oldText = await oldTextsOf(
    born.flatMap(({ birth, paths }) => paths.map((path) => ({ birth, path }))),
    gathering,
  );
  return born.flatMap(({ thing, mention, subjects, birth }) => {
    const subject = subjects.find(({ path }) => had(codeText(path, oldText(birth, path) ?? ""), thing, mention));
    return subject ? { mention, subject, birth, home: thing.declaration.found } : [];
  });
}
