import { ModelError } from "@pilecheck/core/model/model";
import type { Ask, Program } from "./provider.ts";
import { runProgram } from "./run-program.ts";

export const ask: Ask<Program> = async ({ words, env }, { text, signal }) => {
  const { stdout, failure } = await runProgram({ words, env, input: text, signal });
  if (failure) throw new ModelError("failed", failure);
  return { text: stdout };
};
