import type { NameMention } from "../../claims/code/names.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { TELLS_OF_END } from "../../claims/existence-cues.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import type { Age, Gain } from "../../git/history.ts";
import { daysBetween } from "../../parse/dates.ts";
import { isMainInstruction } from "../../pile/traits.ts";
import { spanOf } from "../../text/span.ts";
import { isWithin } from "../../tree/paths.ts";
import { departedWords, firstDays } from "../departed-words.ts";
import { agesOf, gainOf } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { codeFiles, isSample } from "../words/code-files.ts";
import { declares } from "../words/declarations.ts";
import { type Departure, mayBeInSubmodule } from "../words/past.ts";
import { around, type Sighting } from "../words/sightings.ts";
import { exactly } from "../words/spelling.ts";
import { absentNames, misspelled } from "./absent.ts";
import { belongingTest } from "./belonging.ts";
import { type NamedThing, namedThings, owners } from "./mentions.ts";
import { placedMentions } from "./placed.ts";
import { isFaintProof, isProof } from "./proof.ts";

export type Fate =
  | { is: "alive"; sighting: Sighting }
  | { is: "gone"; departure: Departure; leftover: boolean; isFaint?: boolean; gain?: Gain | undefined }
  | { is: "misspelled"; sighting: Sighting }
  | { is: "absent"; filesSearched: number; isPlaced: boolean }
  | { is: "unknown" };

export interface JudgedName {
  mention: NameMention;
  fate: Fate;
}

/** A sample that declares or assigns a name brings its own, whatever the project once had. */
function isSamplesOwn({ name, form, statement: { file, block, kind }, span }: NameMention): boolean {
  // A shell keeps a command's output under a name of the reader's choice.
  if (kind !== "code" && file.text.startsWith("=$(", span.end)) return true;
  const text = kind === "code" ? file.text.slice(block.start, block.end) : "";
  // A script that sets a variable and then expands it is its reader, also in a later block.
  const script = kind === "code" && file.text.startsWith("=", span.end) ? file.text.slice(block.start) : text;
  if (form !== "sample") return script.includes(`$${name}`) || script.includes(`\${${name}}`);
  return [...text.matchAll(exactly(name))].some((match) => {
    const [before, after] = around(text, spanOf(match));
    return declares(before, after) || /^\??\s*(?::(?!:)|=(?!=))/.test(after);
  });
}

/** `[SetUp]` and `@BeforeEach` in a sample are a test library's. */
function isAnnotation(mention: NameMention): boolean {
  return mention.form === "sample" && /^[[@]$/.test(wordsAround(mention)[0]);
}

/** The underscore marks a parameter as unused in `handle(_conn, params)`, and in a sample a helper of the sample's own. */
function isMarkedAsLocal(mention: NameMention): boolean {
  const [before, after] = wordsAround(mention);
  const isParameter = /[(,{|] ?$/.test(before) && /^ ?[,)}|:]/.test(after);
  return mention.name.startsWith("_") && (isParameter || mention.form === "sample");
}

const LONG_GONE_DAYS = 365;

/**
 * Words without markup whose type had left long before their file was begun, while a member of that name lives. The
 * writer never knew the type, and describes the member.
 */
async function descriptiveWords(departed: readonly NamedThing[], { get }: Gathering): Promise<Set<NameMention>> {
  const bare = departed.flatMap(({ use, mentions }) =>
    use.respelled ? mentions.filter(({ form }) => form === "bare") : [],
  );
  if (bare.length === 0) return new Set();
  const departures = await get(departedWords);
  const days = await get(firstDays);
  return new Set(
    bare.filter(({ name, statement }) => {
      const left = departures.get(name)?.change.date;
      const begun = days.get(statement.file.path);
      return left && begun && daysBetween(left, begun) > LONG_GONE_DAYS;
    }),
  );
}

/** A statement that has the new name too knows of the change. */
function namesSuccessor({ statement }: NameMention, { successor }: Departure): boolean {
  return successor?.isCertain === true && exactly(successor.word).test(statement.text);
}

/** A list of names is often added to, or reworded, with no look at the names that it had. */
function wasWrittenOfIt({ statement }: NameMention, age: Age | undefined): boolean {
  const isKeptUp = isMainInstruction(statement.file) && statement.kind !== "sentence";
  return age === "older" || (age === "words" && isKeptUp && !TELLS_OF_END.test(statement.text));
}

async function withLateness(judged: readonly JudgedName[], gathering: Gathering): Promise<JudgedName[]> {
  const outlived = judged.flatMap(({ mention, fate }) =>
    fate.is === "gone"
      ? { mention, statement: mention.statement, span: mention.span, commit: fate.departure.change.commit }
      : [],
  );
  const ages = await agesOf(outlived, gathering);
  // A hint counts only where the project declared that name, and the line is from then.
  const counts = ({ mention, fate }: JudgedName): boolean => {
    const isOlder = wasWrittenOfIt(mention, ages.get(mention));
    if (mention.form === "hint") return fate.is === "gone" && fate.departure.wasDeclared && isOlder;
    return fate.is !== "gone" || !fate.isFaint || isOlder;
  };
  return judged.filter(counts).map(({ mention, fate }) => ({
    mention,
    fate: fate.is === "gone" ? { ...fate, gain: gainOf(ages.get(mention)) } : fate,
  }));
}

/** What became of each name that the pile takes from the code. */
export async function judgedNames(gathering: Gathering): Promise<JudgedName[]> {
  const { get, index } = gathering;
  const things = await get(namedThings);
  if (things.length === 0) return [];
  const absent = new Set(await get(absentNames));
  const departures = await get(departedWords);
  const departed = new Set([...absent].filter(({ name }) => departures.has(name)));
  const placed = await placedMentions(absent, gathering);
  const belongs = absent.size > 0 ? await belongingTest(gathering, { things, absent, departed, placed }) : undefined;
  const descriptive = await descriptiveWords([...departed], gathering);
  const ownerSearches = await get(owners);
  const filesSearched = (await get(codeFiles)).length;

  function fateOf(thing: NamedThing, mention: NameMention): Fate {
    const { found, redeclared, inSample } = thing.use;
    if (found) return { is: "alive", sighting: thing.declaration.found ?? found };
    const { owner = "" } = mention;
    const isLibrarys = ownerSearches.has(owner) && !ownerSearches.get(owner)?.found && !departures.has(owner);
    if (!absent.has(thing) || isLibrarys || isSamplesOwn(mention) || descriptive.has(mention)) return { is: "unknown" };
    // Instructions that lie among the samples speak of them.
    if (inSample && isWithin(mention.statement.file.folder, inSample.path) && isSample(mention.statement.file.path))
      return { is: "unknown" };
    const departure = departures.get(thing.name);
    if (departure && (namesSuccessor(mention, departure) || mayBeInSubmodule(departure, index.submodules)))
      return { is: "unknown" };
    // A file that only left git still has its names, in each checkout.
    if (departure?.wasDeclared && !departure.change.after && index.isIgnored(departure.change.path))
      return { is: "unknown" };
    if (departure) {
      const gone = { is: "gone", departure, leftover: inSample !== undefined } as const;
      // What the code only ever used is another's, however much it looks like the project's own.
      const mayBeOwn = departure.wasDeclared || !isSourceFile(departure.last.path);
      if (isProof(departure, mention) || (mayBeOwn && belongs?.(mention))) return gone;
      if (isFaintProof(departure, mention)) return { ...gone, isFaint: true };
      if (!mayBeOwn) return { is: "unknown" };
    }
    if (redeclared && misspelled(thing) && !mention.isDoubted && !isAnnotation(mention) && !isMarkedAsLocal(mention))
      return { is: "misspelled", sighting: redeclared };
    // "Nowhere in the code" cannot be said while a part of the code goes unread.
    return !inSample && !thing.use.respelled && index.submodules.length === 0 && belongs?.(mention)
      ? { is: "absent", filesSearched, isPlaced: placed.has(mention) }
      : { is: "unknown" };
  }
  const judged = things.flatMap((thing) =>
    thing.mentions.map((mention) => ({ mention, fate: fateOf(thing, mention) })),
  );
  return withLateness(judged, gathering);
}
