import { resolve } from "node:path";
import { auditFolder, type FolderOptions } from "@pilecheck/core";
import type { PileFile } from "@pilecheck/core/pile/pile";

/** The piles of other projects, for the detector to compare with. Files that all projects share are in the pile already. */
export async function otherPiles(
  dirs: readonly string[],
  options: Pick<FolderOptions, "env" | "home" | "userConfigPath">,
): Promise<PileFile[]> {
  const files: PileFile[] = [];
  for (const dir of dirs) {
    const { facts, report } = await auditFolder({ ...options, dir, code: false, history: false });
    for (const file of facts.files) {
      if (file.origin === "project") files.push({ ...file, path: resolve(report.project, file.path) });
      if (file.origin === "memory") files.push(file);
    }
  }
  return files;
}
