import type { Reference } from "../../claims/claim.ts";
import type { Mention } from "../../claims/code/statements.ts";
import { groupBy, uniqueBy } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { isRuleFile } from "../../pile/traits.ts";
import { scriptLookUps } from "../commands/look-ups.ts";
import { departedWords } from "../departed-words.ts";
import { absentNames } from "../names/absent.ts";
import { namedThings } from "../names/mentions.ts";
import type { Gathering } from "../source.ts";
import { pathLookUps } from "./look-ups.ts";
import { missingPaths } from "./missing.ts";
import { isMeantAsPath } from "./signs.ts";

const MIN_UNKNOWN = 10;
const MIN_SHARE = 0.8;
/** Unknown symbols alone may be a library's, so they count only beside this many unknown paths and commands. */
const MIN_UNKNOWN_REFERENCES = 3;
const MIN_GUIDE_BYTES = 4000;

interface Name extends Mention {
  name: string;
  isKnown: boolean;
}

export interface ForeignFile {
  /** One mention of each name that the project never had. */
  unknown: Name[];
  total: number;
  /** It is a general guide, whose few unknown names are its examples. */
  isGuide: boolean;
}

function namesOf(entries: readonly { reference: Reference }[], isKnown: boolean): Name[] {
  return entries.map(({ reference }) => {
    const { statement, span } = reference;
    return { statement, span, name: reference.type === "path" ? reference.path : reference.name, isKnown };
  });
}

async function pathsAndCommands({ get }: Gathering): Promise<Name[]> {
  const [paths, missing, scripts] = await Promise.all([get(pathLookUps), get(missingPaths), get(scriptLookUps)]);
  const unknown = [
    ...missing.filter((entry) => !entry.witness && isMeantAsPath(entry)),
    ...scripts.filter(({ status, witness }) => status === "absent" && !witness),
  ];
  const known = [
    ...paths.filter(({ matches, status }) => status === "found" || matches.length > 0),
    ...scripts.filter(({ status }) => status === "found"),
    ...[...missing, ...scripts].filter(({ witness }) => witness),
  ];
  return [...namesOf(unknown, false), ...namesOf(known, true)];
}

/** A name that the code uses and does not declare, as a library's is, says nothing either way. */
async function symbols({ get }: Gathering): Promise<Name[]> {
  const [absent, departures] = [new Set(await get(absentNames)), await get(departedWords)];
  return (await get(namedThings)).flatMap((thing) => {
    const isKnown = thing.declaration.found !== undefined || departures.has(thing.name);
    if (!isKnown && !absent.has(thing)) return [];
    return thing.mentions
      .filter(({ form, isDoubted }) => !isDoubted && (form === "entry" || form === "whole"))
      .map(({ statement, span, name }) => ({ statement, span, name, isKnown }));
  });
}

/** A long rule file that names no file deep in the project was copied from a collection of rules. */
function isGeneralGuide(file: PileFile, references: readonly Name[]): boolean {
  return (
    isRuleFile(file) &&
    file.bytes >= MIN_GUIDE_BYTES &&
    !references.some(({ name, isKnown }) => isKnown && /\w\/.*\.\w/.test(name))
  );
}

/** The files nearly all of whose paths, commands and symbols never existed here. */
export async function foreignFiles({ get }: Gathering): Promise<Map<PileFile, ForeignFile>> {
  const foreign = new Map<PileFile, ForeignFile>();
  for (const [file, mentions] of groupBy(await get(pathsAndCommands), ({ statement }) => statement.file)) {
    const references = uniqueBy(mentions, ({ name }) => name);
    const strangers = references.filter(({ isKnown }) => !isKnown).length;
    if (isGeneralGuide(file, references)) foreign.set(file, { unknown: [], total: references.length, isGuide: true });
    if (file.isProcedure || strangers < MIN_UNKNOWN_REFERENCES || strangers * 2 < references.length) continue;
    const own = (await get(symbols)).filter(({ statement }) => statement.file === file);
    const names = uniqueBy([...references, ...own], ({ name }) => name);
    const unknown = names.filter(({ isKnown }) => !isKnown);
    if (unknown.length >= MIN_UNKNOWN && unknown.length >= names.length * MIN_SHARE)
      foreign.set(file, { unknown, total: names.length, isGuide: false });
  }
  return foreign;
}
