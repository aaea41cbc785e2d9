import { type DependencyMention, dependenciesOf } from "../../claims/code/dependencies.ts";
import { KNOWN_TOOLS } from "../../claims/code/known-tools.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { groupBy } from "../../collections.ts";
import type { Gathering } from "../source.ts";
import { isOwn } from "../words/code-files.ts";
import type { Search } from "../words/search.ts";
import { partsOf } from "../words/spelling.ts";
import { type Declared, declaredStack, type Stack } from "./manifests.ts";

export interface NamedDependency {
  key: string;
  mentions: [DependencyMention, ...DependencyMention[]];
  declared: Declared | undefined;
  /** For one that no manifest declares: where the code imports or runs it all the same. */
  uses: Search[];
}

/** Adapters for a tool that outlive it, or that its rivals use too. */
const ADAPTER = /^@types\/|^@testing-library\/|^eslint-(?:plugin|config)-/;

const isImportOrRun = (before: string, after: string): boolean =>
  !before.endsWith("-") &&
  !after.startsWith("-") &&
  /\b(?:import|require|from|using|use|npx|uvx|run|exec|install|id|src|repo|uses|entry)\b|^\s*@?$|": "$/.test(before) &&
  !/^"?:/.test(after);

/** A tool is there when a package bears its name, or is one of its family, as `@prisma/client` or `rspec-rails` is. */
function declarationOf(name: string, { declared }: Stack): Declared | undefined {
  const own = name.toLowerCase();
  const isOfFamily = (other: string): boolean =>
    !ADAPTER.test(other) &&
    (partsOf(other).includes(own) ||
      other
        .toLowerCase()
        .split(/[^a-z\d]/)
        .includes(own) ||
      other.endsWith(`/${own}`));
  return (
    declared.get(toolKey(name))?.[0] ?? [...declared.values()].find(([first]) => first && isOfFamily(first.name))?.[0]
  );
}

/** The declared tool that does the same job. */
export function rivalOf(
  { tools }: DependencyMention,
  { declared }: Stack,
): { rival: Declared; job: string } | undefined {
  for (const { ecosystem, job } of tools) {
    const rivals = KNOWN_TOOLS.filter((tool) => tool.ecosystem === ecosystem && tool.job === job);
    const rival = rivals
      .flatMap(({ name }) => declared.get(toolKey(name)) ?? [])
      .find(({ manifest }) => isOwn(manifest.path));
    if (rival) return { rival, job };
  }
  return undefined;
}

export async function namedDependencies({ facts, get }: Gathering): Promise<NamedDependency[]> {
  const all = statementsOfToday(facts).flatMap(dependenciesOf);
  if (all.length === 0) return [];
  const stack = await get(declaredStack);
  // A tool that is only named is worth a search where a rival has its place.
  const mentions = all.filter(
    (mention) => mention.form !== "passing" || (!stack.declared.has(toolKey(mention.name)) && rivalOf(mention, stack)),
  );
  return [...groupBy(mentions, ({ name }) => toolKey(name))].map(([key, own]) => {
    const [{ name, tools }] = own;
    const declared = declarationOf(name, stack);
    const word = name.replace(/^@.*\/|\.js$|-py(?:thon)?$/g, "");
    const use: Search = tools.length > 0 ? { word: word.toLowerCase(), setting: isImportOrRun } : { word };
    return { key, mentions: own, declared, uses: declared ? [] : [use] };
  });
}

export async function dependencySearches({ get }: Gathering): Promise<Search[]> {
  return (await get(namedDependencies)).flatMap(({ uses }) => uses);
}
