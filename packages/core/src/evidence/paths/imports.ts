import type { Removal } from "../../git/history.ts";
import type { Import, PileFile } from "../../pile/pile.ts";
import { folderOf, joinPath } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";
import { fatesOf } from "./past.ts";

export interface DeadImport {
  file: PileFile;
  named: Import;
  path: string;
  removal: Removal | undefined;
}

export async function deadImports(gathering: Gathering): Promise<DeadImport[]> {
  const dead = gathering.facts.files.flatMap((file) =>
    file.imports
      .filter(({ status }) => status === "absent")
      .map((named) => ({
        file,
        named,
        path: /^[~/]/.test(named.target) ? named.target : joinPath(folderOf(file.path), named.target),
      })),
  );
  const fates = await fatesOf(
    dead.map(({ path }) => path),
    gathering,
  );
  return dead.map((entry) => ({ ...entry, removal: fates.get(entry.path) }));
}
