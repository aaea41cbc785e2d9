import { unique } from "../collections.ts";
import { messageOf } from "../errors.ts";
import { readTexts } from "../tree/tree.ts";
import { absentNames } from "./names/absent.ts";
import type { Gathering } from "./source.ts";
import { absentDependencies } from "./stack/dependencies.ts";
import { codeFiles } from "./words/code-files.ts";
import { type Departure, departuresOf, type Reach } from "./words/past.ts";
import { exactly } from "./words/spelling.ts";

const LARGE_PROJECT_FILES = 2000;
const REACH: Reach = { commits: 1500, versions: 1200, bytes: 10_000_000 };
/** In a large project the search of today's code has used much of the time that an audit may take. */
const SHORT_REACH: Reach = { commits: 200, versions: 250, bytes: 3_000_000 };

export async function reachOf({ get }: Gathering): Promise<Reach> {
  return (await get(codeFiles)).length > LARGE_PROJECT_FILES ? SHORT_REACH : REACH;
}

/** The day on which each file was first committed, where that lies within the reach. */
export async function firstDays(gathering: Gathering): Promise<Map<string, string>> {
  const changes = (await gathering.history?.versions.changes((await reachOf(gathering)).commits)) ?? [];
  return new Map(changes.filter(({ before }) => !before).map(({ path, date }) => [path, date]));
}

/** The commit that took each missing word out of the code, where git saw one. */
export async function departedWords(gathering: Gathering): Promise<Map<string, Departure>> {
  const { get, history, facts, tree, skip } = gathering;
  if (!history) return new Map();
  const words = unique([
    ...(await get(absentNames)).map(({ name }) => name),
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
