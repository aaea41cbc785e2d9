import { unique } from "../collections.ts";
import { messageOf } from "../errors.ts";
import { readTexts } from "../tree/tree.ts";
import { absentNames, isMarked, unspelledNames } from "./names/absent.ts";
import { reachOf, recentChanges } from "./reach.ts";
import type { Gathering } from "./source.ts";
import { absentDependencies } from "./stack/dependencies.ts";
import { type Departure, departuresOf } from "./words/past.ts";
import { exactly } from "./words/spelling.ts";

/** The day on which each file was first committed, where that lies within the reach. */
export async function firstDays({ get }: Gathering): Promise<Map<string, string>> {
  const changes = await get(recentChanges);
  return new Map(changes.filter(({ before }) => !before).map(({ path, date }) => [path, date]));
}

/** The commit that took each missing word out of the code, where git saw one. */
export async function departedWords(gathering: Gathering): Promise<Map<string, Departure>> {
  const { get, history, facts, tree, skip } = gathering;
  if (!history) return new Map();
  const words = unique([
    ...(await get(absentNames)).map(({ name }) => name),
    ...(await get(unspelledNames)).flatMap(({ name, mentions }) => (mentions.some(isMarked) ? name : [])),
    ...(await get(absentDependencies)).map(({ mentions: [{ name }] }) => name.toLowerCase()),
  ]);
  if (words.length === 0) return new Map();
  const reach = await reachOf(gathering);
  const pile = new Set(facts.files.map(({ path }) => path));
  const departures = await departuresOf(words, history.versions, reach, (path) => pile.has(path)).catch(
    (error: unknown) => {
      skip("git history", messageOf(error));
      return new Map<string, Departure>();
    },
  );

  // A new name that has since gone too is no name to suggest.
  const texts = await readTexts(
    tree,
    [...departures.values()].flatMap(({ successor }) => successor?.path ?? []),
  );
  for (const departure of departures.values()) {
    const { successor } = departure;
    if (successor && !exactly(successor.word).test(texts.get(successor.path) ?? "")) departure.successor = undefined;
  }
  return departures;
}
