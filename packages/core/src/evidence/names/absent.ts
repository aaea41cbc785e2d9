import { isReadElsewhere } from "../../claims/code/foreign-names.ts";
import type { NameMention } from "../../claims/code/names.ts";
import { wordsAround } from "../../claims/code/statements.ts";
import { isMainInstruction } from "../../pile/traits.ts";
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

/** A parameter, a type's argument and the blank of a pattern take any name. */
const AS_PARAMETER = /(?:\w[(<]|\/\{)[^)>}]*$/;

/** Whether main instructions give it as a name, in backticks or as an entry. */
export function isMarked(mention: NameMention): boolean {
  const { statement, form } = mention;
  // A parser of arguments turns `--dry-run` into `dry_run`.
  if (!isMainInstruction(statement.file) || form === "argument") return false;
  const parts = wordsAround(mention)[0].split("`");
  const isInBackticks = statement.kind !== "code" && parts.length % 2 === 0;
  return form === "entry" || (isInBackticks && !AS_PARAMETER.test(parts.at(-1) ?? ""));
}

/** The names that the code has neither as they are spelled nor in pieces. */
export async function unspelledNames({ get }: Gathering): Promise<NamedThing[]> {
  if (!(await get(searchedCode)) || (await get(codeFiles)).length === 0) return [];
  return (await get(namedThings)).filter(
    (thing) => !thing.use.found && !thing.declaration.found && !isAssembled(thing),
  );
}

/** Those of them that it does not have as a file or in another style either, and that no other program reads. */
export async function absentNames({ get, index }: Gathering): Promise<NamedThing[]> {
  const unseen = (await get(unspelledNames)).filter(({ name }) => !isReadElsewhere(name));
  if (unseen.length === 0) return [];
  const stems = new Set(segmentsOf(index.files).map((segment) => segment.split(".")[0] ?? ""));
  const fileNames = new Set([...stems].map(folded));
  return unseen.filter((thing) =>
    misspelled(thing) ? !stems.has(thing.name) : !isRespelled(thing) && !fileNames.has(folded(thing.name)),
  );
}
