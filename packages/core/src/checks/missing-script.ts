import { codeReceipt } from "../evidence/code-receipt.ts";
import { type PackageManifest, packageManifests } from "../evidence/javascript.ts";
import { speaksForProject } from "../pile/pile.ts";
import type { CodeReceipt } from "../report/types.ts";
import { listOf } from "../text/wording.ts";
import { folderOf, isWithin } from "../tree/paths.ts";
import { cite, type Draft, defineCheck, type Unverified } from "./check.ts";

/** Points at a script of a similar name where there is one, since that is often what was meant. */
function proofFrom({ path, text, scripts = new Map() }: PackageManifest, name: string): CodeReceipt {
  const stem = (script: string): string | undefined => script.split(/[:-]/)[0];
  const similar = [...scripts].find(([script]) => stem(script) === stem(name));
  if (similar) return codeReceipt(path, text, similar[1]);
  const quote = scripts.size > 0 ? `has the scripts ${listOf([...scripts.keys()], 8)}` : "has no scripts";
  return { source: "code", file: path, quote };
}

export const missingScript = defineCheck({
  id: "missing-script",
  kind: "stale",
  finds: "A command that runs a script which no package.json defines.",
  why: "The command fails, and the agent then improvises another or skips the step.",
  example: {
    flagged: {
      "CLAUDE.md": "Deploy with `pnpm run deploy:prod`.",
      "package.json": '{ "scripts": { "deploy": "./ship" } }',
    },
    clean: { "CLAUDE.md": "Add packages with `pnpm add`.", "package.json": '{ "scripts": { "deploy": "./ship" } }' },
  },
  needs: { manifests: packageManifests },
  run({ references }, { manifests }) {
    const defined = new Set(manifests.flatMap(({ scripts }) => [...(scripts?.keys() ?? [])]));
    const deepestFirst = manifests.toSorted((a, b) => b.path.length - a.path.length);
    return references.flatMap((reference): (Draft | Unverified)[] => {
      const { statement, span } = reference;
      const { file } = statement;
      if (reference.type !== "script" || defined.has(reference.name) || !speaksForProject(file) || file.isProcedure)
        return [];
      const nearest = deepestFirst.find(({ path }) => isWithin(folderOf(path), file.folder));
      if (!nearest?.scripts) return [{ unverified: [reference.name] }];
      return [
        {
          subject: [reference.name],
          severity: "red",
          message: `${nearest.path} has no script "${reference.name}"`,
          action: `Update the command in ${file.path}`,
          cites: [cite(statement, span)],
          proof: [proofFrom(nearest, reference.name)],
        },
      ];
    });
  },
});
