import type { NameMention } from "../../claims/code/names.ts";
import { sectionOf, topicOf } from "../../claims/code/statements.ts";
import { groupBy, memoize, unique } from "../../collections.ts";
import { nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { codeFiles } from "../words/code-files.ts";
import { folded, partsOf } from "../words/spelling.ts";
import { type NamedThing, owners } from "./mentions.ts";

/** Under such a topic a list holds the names of other programs, or patterns to follow. */
const OTHER_PARTY =
  /\b(?:external|third.party|upstream|librar(?:y|ies)|dependenc|built.?in|standard|conventions?|naming|style|best practices?|guidelines?|patterns?|syntax|secrets?|ci)\b/i;
const SET_ELSEWHERE = /\b(?:secrets?|ci)\b/i;
const INTENDED = /\b(?:add|adding|next|new|spec|goals?|requirements|v\d)\b/i;
const INVENTORY = /\b(?:components|classes|services|tables|database schema)\W*$/i;

const NAMES_A_FILE = /\w\.[a-z]{1,4}`/;

const MIN_KIN = 3;

/** The files whose names have several words, by the last. */
const familiesOf = memoize((paths: readonly string[]) => {
  const stems = paths.map((path) => partsOf(nameOf(path).split(".")[0] ?? ""));
  return groupBy(
    stems.filter((parts) => parts.length > 1),
    (parts) => parts.at(-1),
  );
});

export interface Standing {
  things: readonly NamedThing[];
  /** Those that are gone or absent. */
  absent: ReadonlySet<NamedThing>;
  /** Those of them that git saw in the code. */
  departed: ReadonlySet<NamedThing>;
}

/**
 * Tells whether a name that git never saw is presented as the project's own, and not as a library's or an idea:
 * it is an entry of a list whose other entries are the project's, or is named like a family of the project's files.
 */
export async function belongingTest(
  { get, project }: Gathering,
  { things, absent, departed }: Standing,
): Promise<(mention: NameMention) => boolean> {
  const listed = things.flatMap((thing) =>
    thing.mentions.filter(({ form }) => form !== "sample" && form !== "bare").map((mention) => ({ thing, mention })),
  );
  const sections = groupBy(listed, ({ mention }) => sectionOf(mention.statement));
  const paths = await get(codeFiles);
  const projectName = partsOf(nameOf(project))[0];

  const ownerSearches = await get(owners);

  const isStranger = (thing: NamedThing): boolean => absent.has(thing) && !departed.has(thing);

  // Once for a section, since a list of a thousand names asks a thousand times.
  const rollOf = memoize((section: typeof listed) => {
    const all = unique(section.map(({ thing }) => thing));
    return {
      byName: groupBy(all, ({ name }) => name),
      used: all.filter((thing) => departed.has(thing) || thing.use.found),
      declared: all.filter((thing) => departed.has(thing) || thing.declaration.found),
      strangers: all.filter(isStranger).length,
      size: all.length,
    };
  });

  function companyOf({ name, kind, statement }: NameMention): { known: NamedThing[]; strangers: number; size: number } {
    const { byName, used, declared, strangers, size } = rollOf(sections.get(sectionOf(statement)) ?? []);
    const own = byName.get(name) ?? [];
    return {
      known: (kind === "variable" ? used : declared).filter((thing) => thing.name !== name),
      strangers: strangers - own.filter(isStranger).length,
      size: size - own.length,
    };
  }

  const lines = groupBy(listed, ({ mention }) => mention.statement);

  /** Several unknown names on one line, and no other, are more likely a library's or short forms than all mistaken. */
  function isAmongStrangers({ statement }: NameMention): boolean {
    const line = NAMES_A_FILE.test(statement.text) ? [] : (lines.get(statement) ?? []);
    return (
      line.every(({ thing }) => !departed.has(thing) && !thing.declaration.found) &&
      line.filter(({ thing }) => isStranger(thing)).length > 1
    );
  }

  function isOwnVariable(mention: NameMention): boolean {
    const [prefix = ""] = partsOf(mention.name);
    if (SET_ELSEWHERE.test(topicOf(mention.statement))) return false;
    if (prefix === projectName) return true;
    const { known, strangers } = companyOf(mention);
    return known.length > strangers && known.some(({ name }) => partsOf(name)[0] === prefix);
  }

  function isOwnSymbol(mention: NameMention): boolean {
    const { name, form, owner, isCall, statement } = mention;
    const heading = statement.headings.at(-1) ?? "";
    // A module below the project's own namespace, and a private function, can be nobody else's.
    if (owner && folded(owner) === folded(nameOf(project)) && /^[A-Z]/.test(name) && ownerSearches.get(owner)?.found)
      return true;
    if (form === "sample" || form === "part" || form === "bare" || OTHER_PARTY.test(heading)) return false;
    if (isAmongStrangers(mention)) return false;
    if (owner && !ownerSearches.get(owner)?.found) return false;
    const { known, strangers, size } = companyOf(mention);
    if (isCall && name.startsWith("_")) return known.length > 0;
    // Without backticks, "ViewModels" is a kind of thing and "InversifyJS" a product.
    if (/(?:[a-z]s|JS|DB|UI|AI)$/.test(name) && !statement.text.includes(`\`${name}`)) return false;
    // A list may well leave out the prefix that all of its folders share.
    if (form !== "entry" || paths.some((path) => path.includes(`${name}/`))) return false;
    const hasFamily =
      /^[A-Z].*[a-z]/.test(name) && (familiesOf(paths).get(partsOf(name).at(-1))?.length ?? 0) >= MIN_KIN;
    const isInInventory = INVENTORY.test(heading) && strangers <= 1;
    return hasFamily || isInInventory || (known.length > 0 && known.length >= strangers && known.length * 3 >= size);
  }

  return (mention) => {
    const { file, headings } = mention.statement;
    if (file.isProcedure || file.role === "state" || INTENDED.test(headings.at(-1) ?? "")) return false;
    return mention.kind === "variable" ? isOwnVariable(mention) : isOwnSymbol(mention);
  };
}
