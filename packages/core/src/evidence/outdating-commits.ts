import { isMainInstruction } from "../pile/traits.ts";
import { judgedNames } from "./names/fates.ts";
import { missingPaths } from "./paths/missing.ts";
import { isInPassing } from "./paths/weight.ts";
import type { Gathering } from "./source.ts";
import { formerPackages } from "./stack/former-packages.ts";

/**
 * The commits that are proved to have left the main instructions behind. Such a commit took a part of the project away,
 * so a fainter name that went with it is seldom a library's or a namesake.
 */
export async function outdatingCommits({ get }: Gathering): Promise<Set<string>> {
  const [paths, names, packages] = await Promise.all([get(missingPaths), get(judgedNames), get(formerPackages)]);
  const losses = [
    ...paths.flatMap(({ reference, witness }) =>
      witness && !reference.isExample && (witness.isCertain || !isInPassing(reference))
        ? { ...reference, commit: witness.removal.commit }
        : [],
    ),
    ...names.flatMap(({ mention, fate }) =>
      fate.is === "gone" && mention.form !== "sample" ? { ...mention, commit: fate.departure.change.commit } : [],
    ),
    ...packages.map(({ mention, departure }) => ({ ...mention, commit: departure.change.commit })),
  ];
  return new Set(losses.flatMap(({ statement, commit }) => (isMainInstruction(statement.file) ? commit : [])));
}
