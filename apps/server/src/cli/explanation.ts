import { CHECKS } from "@pilecheck/core/checks/index";
import { InputError } from "@pilecheck/core/errors";
import { explainCheck } from "@pilecheck/core/report/check-docs";
import { KIND_WORDING, KINDS } from "@pilecheck/core/report/kinds";
import { printable } from "@pilecheck/core/text/printable";
import { commandHint } from "./hints.ts";

function listChecks(): string {
  return KINDS.flatMap((kind) => [
    `${kind}: ${KIND_WORDING[kind].meaning}`,
    ...CHECKS.filter((check) => check.kind === kind).map(({ id }) => `  ${id}`),
  ]).join("\n");
}

/** A check's entry in the manual, or with no id the list of all checks. */
export function explanationOf(id: string | undefined): string {
  if (id === undefined) return listChecks();
  const check = CHECKS.find((each) => each.id === id);
  if (!check) throw new InputError(`There is no check named "${id}". To list them, run: ${commandHint("explain")}`);
  // Some examples hold invisible characters, without which they would look like their clean twins.
  return explainCheck(check).split("\n").map(printable).join("\n");
}
