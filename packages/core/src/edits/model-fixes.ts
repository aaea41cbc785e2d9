import { fixPrompt, patchReviewPrompt } from "@pilecheck/prompts/fix";
import { caseOf } from "../model/cases.ts";
import { Gate } from "../model/gate.ts";
import type { Model, ModelSetup } from "../model/model.ts";
import { redactedLinesAt } from "../model/sections.ts";
import type { PileFile } from "../pile/pile.ts";
import { maskSecrets } from "../text/secrets.ts";
import type { Span } from "../text/span.ts";
import { shorten } from "../text/wording.ts";
import type { Tree } from "../tree/tree.ts";
import type { Fix, Fixable } from "./fixes/fix.ts";
import { ownLinesOf } from "./fixes/index.ts";
import { changesBetween, diffOf } from "./hunks.ts";
import { planOf, RefusedError } from "./plan.ts";
import { renderDiff } from "./render-diff.ts";

/** One gate for a whole command, so that one budget covers it. */
export interface Counsel {
  gate: Gate;
  roles: ModelSetup["roles"];
  tree: Tree;
}

export function counselOf(setup: ModelSetup, tree: Tree): Counsel {
  return { gate: new Gate(setup), roles: setup.roles, tree };
}

/** Writing takes judgement, so it is the judge's work where there is one. */
export function writersOf({ judge, detector, extractor }: ModelSetup["roles"]): Model[] {
  return [judge, detector, extractor].find((models) => models.length > 0) ?? [];
}

/** A model cannot rewrite what it is not shown. */
export function isWithheld({ file, start, end }: Span & { file: PileFile }): boolean {
  return redactedLinesAt(file, { start, end }).join("\n") !== file.text.slice(start, end);
}

function caseFor({ kind, message, cites, proof = [] }: Fixable, tree: Tree): ReturnType<typeof caseOf> {
  return caseOf({ check: { kind }, message, cites, proof }, tree);
}

/** It can touch only the finding's own lines, and is never proven, so a person always sees it first. */
export async function suggestFix(finding: Fixable, { gate, roles, tree }: Counsel): Promise<Fix> {
  const passages = ownLinesOf(finding).filter((lines) => !isWithheld(lines));
  if (passages.length === 0) throw new RefusedError("These lines hold something private. Edit them by hand.");
  const shown = passages.map(({ file, text }) => ({ file: file.path, text }));
  const outcome = await gate.ask(fixPrompt(await caseFor(finding, tree), shown), writersOf(roles));
  if ("why" in outcome) throw new RefusedError(`The model proposed nothing: ${outcome.why}.`);
  const changes = passages.flatMap(({ file, start, end }, at) => {
    const text = outcome.reply.passages
      .find(({ passage }) => passage === at + 1)
      ?.text.replace(/\r\n?/g, "\n")
      .trimEnd();
    if (text === undefined || text.includes("[REDACTED:")) return [];
    const before = file.text.slice(start, end + 1);
    const after = text && before.endsWith("\n") ? `${text}\n` : text;
    return changesBetween(before, after, start).map((change) => ({ file, ...change }));
  });
  if (changes.length === 0)
    throw new RefusedError("The model found no edit that the evidence supports. Edit it by hand.");
  return {
    ...planOf(`${shorten(outcome.reply.summary, 80)} (proposed by ${outcome.model.name})`, changes),
    proven: false,
  };
}

/** A judge that gives no answer has not agreed. */
export async function objectionTo(
  finding: Fixable,
  fix: Fix,
  { gate, roles, tree }: Counsel,
): Promise<string | undefined> {
  if (roles.judge.length === 0) return undefined;
  if (ownLinesOf(finding).some(isWithheld)) return "its lines are private, so the judge cannot see them";
  const hunks = diffOf(fix).map((hunk) => ({ ...hunk, above: [], below: [] }));
  const outcome = await gate.ask(
    patchReviewPrompt(await caseFor(finding, tree), renderDiff(hunks).join("\n")),
    roles.judge,
  );
  if ("why" in outcome) return `the judge gave no answer (${outcome.why})`;
  return outcome.reply.agrees ? undefined : `the judge disagrees (${shorten(maskSecrets(outcome.reply.reason), 300)})`;
}
