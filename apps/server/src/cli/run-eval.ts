import { join, resolve } from "node:path";
import { InputError, printable } from "@pilecheck/core";
import { sum } from "@pilecheck/core/collections";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { Model, ModelSetup } from "@pilecheck/core/model/model";
import { kilobytes, plural } from "@pilecheck/core/text/wording";
import { userConfigPath } from "../data-folder.ts";
import { describeCases, replayCases } from "../eval/cases.ts";
import { findClone } from "../eval/checkout.ts";
import { type Contender, type Evaluation, evaluate } from "../eval/evaluate.ts";
import { type LabelledPile, pickPiles, readLabels } from "../eval/labels.ts";
import { folderModel, NO_REPLY, type WaitingPrompt } from "../eval/reply-folder.ts";
import { renderTable } from "../eval/table.ts";
import { commandModel, modelNamed, setupOf } from "../providers/setup.ts";

export interface EvalFlags {
  clones?: string;
  model?: string[];
  modelCommand?: string[];
  replies?: string;
  piles?: number;
  seed: string;
  budget?: number;
  judge: boolean;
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
  process.stdout.write(`${json ? JSON.stringify(scores, null, 2) : describeCases(scores).map(printable).join("\n")}\n`);
}

export async function runEval(labelFiles: string[], flags: EvalFlags): Promise<void> {
  if (labelFiles.length === 0) return runCases(flags);
  const { env } = process;
  const { budget, judge, replies, clones } = flags;
  if (clones === undefined) throw new InputError("Labels need their repositories. Name their folder with --clones.");
  const settings = await loadModelSettings(userConfigPath(env));
  const piles = pickPiles(await readLabels(labelFiles), flags.piles ?? Infinity, flags.seed).map((pile) => ({
    ...pile,
    clone: findClone(clones, pile),
  }));

  const surroundings = { env, localOnly: settings.localOnly ?? false };
  const setupWith = (model?: Model): ModelSetup | undefined =>
    setupOf(settings, env, { project: "", model, budget, judge });
  const models = [
    ...(flags.model ?? []).map((name) => modelNamed(name, settings, surroundings)),
    ...(flags.modelCommand ?? []).map((command) => commandModel(command, surroundings)),
  ];
  const contenders: Contender[] = models.map((model) => ({ name: model.name, setupFor: () => setupWith(model) }));
  const folders: ReturnType<typeof folderModel>[] = [];
  if (replies !== undefined) {
    const setupFor = ({ repo, commit }: LabelledPile): ModelSetup | undefined => {
      folders.push(folderModel(join(resolve(replies), `${repo.replace("/", "+")}@${commit.slice(0, 7)}`)));
      return setupWith(folders.at(-1)?.model);
    };
    contenders.push({ name: "replies", setupFor });
  }
  if (contenders.length === 0 && setupWith()) contenders.push({ name: "configured", setupFor: () => setupWith() });

  const tell = (progress: string): void => void (flags.quiet || process.stderr.write(`${printable(progress)}\n`));
  const evaluations: Evaluation[] = [];
  for (const contender of [{ name: "offline", setupFor: () => undefined }, ...contenders])
    evaluations.push(await evaluate(contender, piles, tell));
  const waiting = (await Promise.all(folders.map(({ writePrompts }) => writePrompts()))).flat();

  const data = { piles: piles.map(({ repo }) => repo), models: evaluations, waiting: waiting.map(({ path }) => path) };
  const closing = closingLines(evaluations, waiting, replies).map((line) => `${printable(line)}\n`);
  process.stdout.write(
    flags.json
      ? `${JSON.stringify(data, null, 2)}\n`
      : [renderTable(evaluations), closing.join("")].filter(Boolean).join("\n"),
  );
}
