import { isReadElsewhere } from "../../claims/code/foreign-names.ts";
import type { NameMention } from "../../claims/code/names.ts";
import { isUnread } from "../../claims/existence.ts";
import { departedWords } from "../departed-words.ts";
import { olderAmong } from "../late-lines.ts";
import { outdatingCommits } from "../outdating-commits.ts";
import type { Gathering } from "../source.ts";
import { declaredStack, hasFamily } from "../stack/manifests.ts";
import { type Departure, mayBeInSubmodule } from "../words/past.ts";
import { around, wordAt } from "../words/sightings.ts";
import { partsOf } from "../words/spelling.ts";
import { isMarked, unspelledNames } from "./absent.ts";
import { type JudgedName, judgedNames } from "./fates.ts";
import type { NamedThing } from "./mentions.ts";

/** Not a local variable, nor a name in lower case, which may be a value that a constant of that name still holds. */
function wasProjectsOwn({ name, isDoubted, isCall }: NameMention, { wasDeclared, last }: Departure): boolean {
  const isLocal = /^\s+(?:const|let|var) $/.test(around(last.text, last)[0]);
  return wasDeclared && !isDoubted && !isLocal && (isCall || /[A-Z]/.test(name));
}

/** A class of settings reads the variable `SHOP_URL` into its field `shop_url: str`. */
function isSettingsField({ name, use: { respelled } }: NamedThing): boolean {
  if (!respelled?.path.endsWith(".py") || wordAt(respelled).toUpperCase() !== name) return false;
  const [before, after] = around(respelled.text, respelled);
  return before.trim() === "" && /^: [^,]*$/.test(after);
}

/** The names that prove nothing by themselves, where git shows that the project lost them after their line was written. */
async function overtakenNames(gathering: Gathering): Promise<JudgedName[]> {
  const { get, index } = gathering;
  const departures = await get(departedWords);
  if (departures.size === 0) return [];
  const judged = new Set(
    (await get(judgedNames)).flatMap(({ mention, fate }) => (fate.is === "unknown" ? [] : mention)),
  );
  const commits = await get(outdatingCommits);
  const stack = await get(declaredStack);

  function isLost(mention: NameMention, departure: Departure): boolean {
    const { name } = mention;
    // A library that is still there may read its key by itself.
    if (isReadElsewhere(name)) return name.endsWith("_API_KEY") && !hasFamily(stack, partsOf(name)[0] ?? "");
    return commits.has(departure.change.commit) || wasProjectsOwn(mention, departure);
  }

  const outlived = (await get(unspelledNames)).flatMap((thing) => {
    const { name, mentions } = thing;
    const departure = departures.get(name);
    if (!departure || mayBeInSubmodule(departure, index.submodules) || index.isIgnored(departure.change.path))
      return [];
    // A skill or a folder of that very name may be what is meant.
    if (index.named(name).length > 0) return [];
    if (isSettingsField(thing)) return [];
    const fate = { is: "gone", departure, leftover: false, isFaint: true } as const;
    return mentions
      .filter((mention) => !judged.has(mention) && isMarked(mention) && isLost(mention, departure))
      .filter(({ statement, span }) => !isUnread(statement, span))
      .map((mention) => ({ ...mention, mention: { mention, fate }, commit: departure.change.commit }));
  });
  return olderAmong(outlived, gathering);
}

/** What became of each name, the overtaken ones among them. */
export async function nameFates(gathering: Gathering): Promise<JudgedName[]> {
  return [...(await gathering.get(judgedNames)), ...(await overtakenNames(gathering))];
}
