import { memoizeText } from "../../text/memoize-text.ts";
import { joinPath, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { folded } from "../words/spelling.ts";

/** The folders in which a package has the name of its program. */
const HOMES = ["cmd", "bin", "src", "crates"];

/** Tells whether a command's first word is a script of the project, or bears its name or that of one of its programs. */
export function ownProgramTest({ index, project }: Gathering): (program: string) => boolean {
  return memoizeText((program) => {
    // `/review --all` is a command of the agent's.
    if (/^\/[^/]+$/.test(program)) return false;
    const name = nameOf(program);
    if (/[./]/.test(program) && !/^(?:gradle|mvn)w/.test(name) && index.has(joinPath(program))) return true;
    const spellings = [name, name.replaceAll("-", "_")];
    return (
      folded(name) === folded(nameOf(project)) ||
      HOMES.some((home) => spellings.some((spelling) => index.has(`${home}/${spelling}`)))
    );
  });
}
