import type { Age } from "../../git/history.ts";
import { agesOf } from "../late-lines.ts";
import type { Gathering } from "../source.ts";
import { type MissingPath, missingPaths } from "./missing.ts";
import { isLoose, mayBeDesign } from "./weight.ts";

/** The age of each loosely named path's line, against its removal. */
export async function loosePathAges(gathering: Gathering): Promise<Map<MissingPath, Age>> {
  const outlived = (await gathering.get(missingPaths)).flatMap((mention) => {
    const { witness, reference } = mention;
    return witness && (isLoose(reference) || mayBeDesign(reference))
      ? { mention, statement: reference.statement, span: reference.span, commit: witness.removal.commit }
      : [];
  });
  return agesOf(outlived, gathering);
}
