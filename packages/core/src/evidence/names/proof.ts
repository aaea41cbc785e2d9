import type { NameMention } from "../../claims/code/names.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import { isOwn } from "../words/code-files.ts";
import type { Departure } from "../words/past.ts";
import { around, type Sighting, wordAt } from "../words/sightings.ts";
import { partsOf } from "../words/spelling.ts";

// Whether the word that git saw go is the name that the pile means.

const DEFINES_ARGUMENT = /option|arg|flag|command|parser|long|\b(?:Use:|case|name)\W|^\s*["']/i;
const IMPORTS = /^\s*(?:import|from|use|using)\b|\brequire\(/;
const NAMES_BY_STRING = /(?:\bname["']? *[:=]|\bcase|(?:new|[Tt]ool|[Cc]ommand|[Tt]able)\() *["']$/;

/** A script that only passed an option on to another program did not define it. */
function definesArgument(before: string, after: string): boolean {
  const isShellCase = /^\s*(?:-\w *\| *)?--$/.test(before) && /^(?:=\*)?[)|]/.test(after);
  return isShellCase || (/(?:["']|["']--|, --)(?:no-)?$/.test(before) && DEFINES_ARGUMENT.test(before));
}

/** What stands before a name in an import, which may have a line for each. */
const WITHIN_IMPORT = /\b(?:import|use)\b[^;(){}\n]{0,200}[{(][^;(){}]{0,600}$/;

/** Keys, fields, events and tables are declared by no keyword. A library's name is imported, or follows a dot. */
function wasOwnWord(last: Sighting): boolean {
  const { path, text, start } = last;
  const [before, after] = around(text, last);
  if (NAMES_BY_STRING.test(before) && /^["']/.test(after)) return true;
  if (!isSourceFile(path) || !isOwn(path)) return false;
  // A module of the project's own.
  if (/["'](?:\.{1,2}|[@~])\/(?:[\w.-]+\/)*$/.test(before)) return true;
  if (IMPORTS.test(before + after) || WITHIN_IMPORT.test(text.slice(Math.max(start - 800, 0), start))) return false;
  return (
    /["'`]$/.test(before) || (/^[a-z]/.test(wordAt(last)) && !/[.@:]$/.test(before) && !/^ ?\(|^=["{]/.test(after))
  );
}

/** A key of the project's own settings, which a tool's settings in a dot folder are not. */
function wasOwnKey(last: Sighting): boolean {
  const [before, after] = around(last.text, last);
  const isSettings = /^[^.].*\.(?:ya?ml|toml)$/.test(last.path) && isOwn(last.path);
  return isSettings && /^\s*$/.test(before) && /^ ?[:=]/.test(after);
}

/** A sentence names a string or a key that the project had. That shows it only on a line from those days. */
export function isFaintProof({ wasDeclared, last }: Departure, { form, isDoubted, statement }: NameMention): boolean {
  const isNamed = (form === "whole" || form === "entry") && !isDoubted && statement.file.role === "instruction";
  return isNamed && !wasDeclared && (wasOwnWord(last) || wasOwnKey(last));
}

/** A sample shows its pattern with any names. Only an import, or a new name to put in, makes it worth an edit. */
export function isSketched({ form, statement }: NameMention, { successor }: Departure): boolean {
  return form === "sample" && !successor && !IMPORTS.test(statement.text);
}

/** A word that the code only used may be a library's, which is no less real for being unused here. */
export function isProof(departure: Departure, mention: NameMention): boolean {
  const { wasDeclared, successor, last } = departure;
  const { kind, form, name, owner, statement, program, isDoubted } = mention;
  // A skill is often written for any project, and only a rename ties it to this one.
  if (statement.file.isProcedure) return successor?.isCertain === true;
  if (kind === "variable") return true;
  if (!/[a-z]/.test(name)) return wasDeclared || !isDoubted;
  const [before, after] = around(last.text, last);
  if (program) return definesArgument(before, after);
  if (!wasDeclared) return form === "entry" && !isDoubted && wasOwnWord(last);
  if (isSketched(mention, departure) && !/^[A-Z]/.test(owner ?? name)) return false;
  // Samples are full of everyday names such as `userId`, which some old code is bound to have had.
  const isGeneral = form === "sample" || form === "part" || form === "argument";
  return !isGeneral || (/^[A-Z]/.test(name) && (successor ?? owner) !== undefined) || partsOf(name).length > 2;
}
