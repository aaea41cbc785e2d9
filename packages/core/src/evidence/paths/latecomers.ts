import type { Gain } from "../../git/history.ts";
import { lateAmong } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { type MissingPath, missingPaths } from "./missing.ts";
import { isLoose } from "./weight.ts";

/** The loosely named paths whose line is newer than their removal. */
export async function latecomers(gathering: Gathering): Promise<Map<MissingPath, Gain>> {
  const outlived = (await gathering.get(missingPaths)).flatMap((mention) => {
    const { witness, reference } = mention;
    return witness && isLoose(reference)
      ? { mention, statement: reference.statement, span: reference.span, commit: witness.removal.commit }
      : [];
  });
  return lateAmong(outlived, gathering);
}
