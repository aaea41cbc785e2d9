import type { NameMention } from "../../claims/code/names.ts";
import { sectionOf, topicOf, wordsAround } from "../../claims/code/statements.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import { groupBy, memoize, unique } from "../../collections.ts";
import { codeSpans } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { joinPath, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { codeFiles, isOwn } from "../words/code-files.ts";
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

function isListed({ form }: NameMention): boolean {
  return form === "entry" || form === "whole" || form === "part";
}

/** The code spans that stand in one run with this one, parted by commas. */
function seriesOf(mention: NameMention): string {
  const [before, after] = wordsAround(mention);
  const earlier = /(?:`[^`]{1,80}`(?:,|,? and) ){1,8}`$/.exec(before)?.[0] ?? "";
  const later = /^(?:\(\))?`(?:(?:,|,? and) `[^`]{1,80}`){1,8}/.exec(after)?.[0] ?? "";
  return `${earlier} ${later}`;
}

export interface Standing {
  things: readonly NamedThing[];
  /** Those that are gone or absent. */
  absent: ReadonlySet<NamedThing>;
  /** Those of them that git saw in the code. */
  departed: ReadonlySet<NamedThing>;
  /** The mentions that give a file as the place of an absent name. */
  placed: ReadonlySet<NameMention>;
}

/**
 * Tells whether a name that git never saw is presented as the project's own, and not as a library's or an idea:
 * it is an entry of a list whose other entries are the project's, or is named like a family of the project's files.
 */
export async function belongingTest(
  gathering: Gathering,
  { things, absent, departed, placed }: Standing,
): Promise<(mention: NameMention) => boolean> {
  const { get, project, index } = gathering;
  const listed = things.flatMap((thing) => thing.mentions.filter(isListed).map((mention) => ({ thing, mention })));
  const sections = groupBy(
    listed.filter(({ mention }) => !mention.isDoubted),
    ({ mention }) => sectionOf(mention.statement),
  );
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
  const hasOnlyStrangers = memoize((statement: Statement): boolean => {
    const line = NAMES_A_FILE.test(statement.text) ? [] : (lines.get(statement) ?? []);
    return (
      line.every(({ thing }) => !departed.has(thing) && !thing.declaration.found) &&
      line.filter(({ thing }) => isStranger(thing)).length > 1
    );
  });

  /** In "`A`, `B`, `C`" the project declares at least two of the names, and two in three. */
  function isInOwnSeries(mention: NameMention): boolean {
    const words = new Set(seriesOf(mention).match(/\w+/g));
    const others = (lines.get(mention.statement) ?? []).filter(({ thing }) => words.has(thing.name));
    const declared = others.filter(({ thing }) => thing.declaration.found || departed.has(thing));
    return declared.length >= 2 && declared.length * 3 >= others.length * 2;
  }

  /** The other entries of its line are in use, and the project declares none: the line lists what a library offers. */
  function isAmongImports({ name, statement }: NameMention): boolean {
    const line = NAMES_A_FILE.test(statement.text) ? [] : (lines.get(statement) ?? []);
    const others = line.filter(({ thing, mention }) => thing.name !== name && mention.form === "entry");
    return others.length > 0 && others.every(({ thing }) => thing.use.found && !thing.declaration.found);
  }

  /** A long name beside the source file that is said to have it. */
  function isPlaced({ name, statement, form, isCall }: NameMention): boolean {
    if (partsOf(name).length < 3 || !(isCall || form === "entry")) return false;
    return [statement, statement.lead].some((near) =>
      codeSpans(near?.text ?? "").some(({ text }) => isSourceFile(text) && index.endingIn(joinPath(text)).length > 0),
    );
  }

  /** A long name that is called on a class with a file of its own. */
  function isOwnMethod({ name, owner, isCall }: NameMention): boolean {
    const home = ownerSearches.get(owner ?? "")?.found?.path;
    if (!isCall || !home || partsOf(name).length < 3) return false;
    return folded(nameOf(home).split(".")[0] ?? "") === folded(owner ?? "");
  }

  function isOwnVariable(mention: NameMention): boolean {
    const [prefix = ""] = partsOf(mention.name);
    if (SET_ELSEWHERE.test(topicOf(mention.statement))) return false;
    if (prefix === projectName) return true;
    const { known, strangers } = companyOf(mention);
    if (mention.form === "entry" && known.length >= 3 && strangers === 0) return true;
    // What only tests and their scripts set is handed to some other program.
    const kin = known.filter(({ name, use }) => partsOf(name)[0] === prefix && (!use.found || isOwn(use.found.path)));
    return known.length > strangers && kin.length > 0;
  }

  function isOwnSymbol(mention: NameMention): boolean {
    const { name, form, owner, isCall, statement } = mention;
    const heading = statement.headings.at(-1) ?? "";
    // A module below the project's own namespace, and a private function, can be nobody else's.
    if (
      !mention.isDoubted &&
      owner &&
      folded(owner) === folded(nameOf(project)) &&
      /^[A-Z]/.test(name) &&
      ownerSearches.get(owner)?.found
    )
      return true;
    if (!isListed(mention) || form === "part" || OTHER_PARTY.test(heading)) return false;
    if (hasOnlyStrangers(statement) || isAmongImports(mention)) return false;
    if (owner && !ownerSearches.get(owner)?.found) return false;
    if (isInOwnSeries(mention)) return true;
    if (mention.isDoubted) return false;
    if (isPlaced(mention) || isOwnMethod(mention)) return true;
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
    if (placed.has(mention)) return true;
    return mention.kind === "variable" ? !mention.isDoubted && isOwnVariable(mention) : isOwnSymbol(mention);
  };
}
