import type { Command } from "commander";
import type { EvalFlags } from "../run-eval.ts";
import { collect, wholeNumber } from "./values.ts";

export function registerEval(program: Command): void {
  program
    .command("eval")
    .description("replay planted faults and your saved cases, or score models on labelled piles")
    .argument("[labels...]", "files of labels")
    .option("--clones <dir>", "the folder that holds a clone or checkout of each labelled repository")
    .option("--model <name>", "score this model (repeatable)", collect)
    .option("--model-command <command>", "score this command (repeatable)", collect)
    .option("--replies <dir>", "write each prompt to this folder, and score the replies that lie beside them")
    .option("--piles <n>", "score this many piles, picked by the seed", wholeNumber(1))
    .option("--seed <text>", "what picks the piles", "1")
    .option("--budget <n>", "the most calls for each pile (default: 20)", wholeNumber(0))
    .option("--no-judge", "score the raw findings")
    .option("--json", "print the scores as JSON")
    .option("--quiet", "print no progress")
    .action(async (labels: string[], flags: EvalFlags) => {
      const { runEval } = await import("../run-eval.ts");
      await runEval(labels, flags);
    });
}
