import { isReadElsewhere } from "../../claims/code/foreign-names.ts";
import { segmentsOf } from "../../tree/paths.ts";
import { searchedCode } from "../searched-code.ts";
import type { Gathering } from "../source.ts";
import { codeFiles } from "../words/code-files.ts";
import { wordAt } from "../words/sightings.ts";
import { folded } from "../words/spelling.ts";
import { type NamedThing, namedThings } from "./mentions.ts";

/** `RAGService` for `RagService`, or `_call` for `call`: a declared name in the same style, which nothing converts. */
export function misspelled({ name, use: { redeclared } }: NamedThing): boolean {
  if (!redeclared) return false;
  const real = wordAt(redeclared);
  const isOtherCase = name[0] === real[0] && name.toLowerCase() === real.toLowerCase();
  return (isOtherCase && /^[A-Z].*[a-z]/.test(name) && /[a-z]/.test(real)) || name === `_${real}`;
}

/**
 * A variable such as `cart_item` does not stand in for the type `CartItem`, unless something declares it. Nor does the
 * constant `ADD_ITEM` for the function `add_item()`.
 */
function isRespelled({ name, mentions, use: { respelled, redeclared } }: NamedThing): boolean {
  const other = redeclared ?? respelled;
  if (other && !/[a-z]/.test(wordAt(other)) && mentions.every(({ isCall }) => isCall)) return false;
  return (/^[A-Z].*[a-z]/.test(name) ? redeclared : respelled) !== undefined;
}

function isAssembled({ assemblies }: NamedThing): boolean {
  return assemblies.some((pieces) => pieces.every(({ found, respelled }) => found ?? respelled));
}

/** The names that the code has in no form: not as a word or a file, in another style, or in pieces. */
export async function absentNames({ get, index }: Gathering): Promise<NamedThing[]> {
  if (!(await get(searchedCode)) || (await get(codeFiles)).length === 0) return [];
  const unseen = (await get(namedThings)).filter(
    (thing) => !thing.use.found && !thing.declaration.found && !isReadElsewhere(thing.name) && !isAssembled(thing),
  );
  if (unseen.length === 0) return [];
  const fileNames = new Set(segmentsOf(index.files).map((segment) => folded(segment.split(".")[0] ?? "")));
  return unseen.filter((thing) => misspelled(thing) || (!isRespelled(thing) && !fileNames.has(folded(thing.name))));
}
