import { spellingSearches } from "../names/searches.ts";
import { locationSearches } from "./names/location-mentions.ts";
import { nameSearches } from "./names/mentions.ts";
import type { Gathering } from "./source.ts";
import { dependencySearches } from "./stack/dependency-mentions.ts";
import { portSearches } from "./values/port-mentions.ts";
import { searchCode } from "./words/search.ts";

/** Runs every search of the code in one pass, and tells whether a word that was not found is known to be absent. */
export function searchedCode(gathering: Gathering): Promise<boolean> {
  return searchCode([nameSearches, locationSearches, dependencySearches, portSearches, spellingSearches], gathering);
}
