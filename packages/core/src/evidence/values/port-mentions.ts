import { type PortMention, portsOf } from "../../claims/code/ports.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import type { Gathering } from "../source.ts";
import type { Search } from "../words/search.ts";

export interface NamedPort {
  mention: PortMention;
  use: Search;
}

const isPortSetting = (before: string, after: string): boolean =>
  /(?:port|listen|expose|serve|addr|bind)[^;]*$|:$|-p +$/i.test(before) ||
  /^:\d/.test(after) ||
  /^\W*$/.test(before + after);

export async function namedPorts({ facts }: Gathering): Promise<NamedPort[]> {
  return statementsOfToday(facts)
    .flatMap(portsOf)
    .map((mention) => ({ mention, use: { word: mention.port, setting: isPortSetting } }));
}

export async function portSearches({ get }: Gathering): Promise<Search[]> {
  return (await get(namedPorts)).map(({ use }) => use);
}
