import { InputError } from "@pilecheck/core/errors";

/** Quotes group, and a backslash escapes only a quote or a space, so that Windows paths stay whole. Nothing is expanded. */
const WORD = /(?:"(?:\\"|[^"])*"|'[^']*'|\\["' ]|[^\s"'])+/g;
const PART = /"((?:\\"|[^"])*)"|'([^']*)'|\\(["' ])/g;

export function splitWords(command: string): string[] {
  if (command.replace(WORD, "").trim())
    throw new InputError("The model's command has a quote that is never closed. Close it.");
  return (command.match(WORD) ?? []).map((word) =>
    word.replace(
      PART,
      (_, double?: string, single?: string, escaped?: string) =>
        double?.replaceAll('\\"', '"') ?? single ?? escaped ?? "",
    ),
  );
}
