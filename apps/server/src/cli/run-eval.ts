import { resolve } from "node:path";
import { InputError, printable } from "@pilecheck/core";
import { sum } from "@pilecheck/core/collections";
import { kilobytes, plural } from "@pilecheck/core/text/wording";
import { describeCases, replayCases } from "../eval/cases.ts";
import { findClone } from "../eval/checkout.ts";
import { contendersOf, type Entrants } from "../eval/contenders.ts";
import { type Evaluation, evaluate } from "../eval/evaluate.ts";
import { pickPiles, readLabels } from "../eval/labels.ts";
import { NO_REPLY, type WaitingPrompt } from "../eval/reply-folder.ts";
import { renderTable } from "../eval/table.ts";
import { say, sayJson } from "./output.ts";

export interface EvalFlags extends Entrants {
  clones?: string;
  piles?: number;
  seed: string;
  json?: true;
  quiet?: true;
}

function closingLines(evaluations: readonly Evaluation[], waiting: readonly WaitingPrompt[], folder = ""): string[] {
  const undone = evaluations.flatMap(({ name, deferred }) =>
    deferred
      .filter(({ why }) => why !== NO_REPLY)
      .map(({ repo, what, why }) => `Not done by ${name} in ${repo}: ${what}: ${why}`),
  );
  if (waiting.length === 0) return undone;
  const size = kilobytes(sum(waiting.map(({ text }) => Buffer.byteLength(text))));
  return [
    ...undone,
    `These scores are not final. Waiting in ${resolve(folder)}: ${plural(waiting.length, "prompt")}, ${size}.`,
    "Save the reply to each NAME.prompt.txt beside it as NAME.reply.json, and run this command again.",
  ];
}

async function runCases({ json, clones, model, modelCommand, replies }: EvalFlags): Promise<void> {
  if (clones ?? model ?? modelCommand ?? replies)
    throw new InputError("Models are scored on labelled piles. Name a file of labels.");
  const scores = await replayCases(process.env);
  if (json) sayJson(scores);
  else say(...describeCases(scores));
}

export async function runEval(labelFiles: string[], flags: EvalFlags): Promise<void> {
  if (labelFiles.length === 0) return runCases(flags);
  const { env } = process;
  const { replies, clones } = flags;
  if (clones === undefined) throw new InputError("Labels need their repositories. Name their folder with --clones.");
  const piles = pickPiles(readLabels(labelFiles), flags.piles ?? Infinity, flags.seed).map((pile) => ({
    ...pile,
    clone: findClone(clones, pile),
  }));

  const { contenders, folders } = await contendersOf(flags, env);
  const tell = (progress: string): void => void (flags.quiet || process.stderr.write(`${printable(progress)}\n`));
  const evaluations: Evaluation[] = [];
  for (const contender of contenders) evaluations.push(await evaluate(contender, piles, tell));
  const waiting = (await Promise.all(folders.map(({ writePrompts }) => writePrompts()))).flat();

  if (flags.json) {
    return sayJson({
      piles: piles.map(({ repo }) => repo),
      models: evaluations,
      waiting: waiting.map(({ path }) => path),
    });
  }
  const closing = closingLines(evaluations, waiting, replies);
  process.stdout.write(renderTable(evaluations));
  if (closing.length > 0) say("", ...closing);
}
