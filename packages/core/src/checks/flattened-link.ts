import { lonePathIn } from "../load/likeness.ts";
import { subjectName } from "../load/naming.ts";
import { folderOf, joinPath } from "../tree/paths.ts";
import { citeFile, type Draft, defineCheck } from "./check.ts";

export const flattenedLink = defineCheck({
  id: "flattened-link",
  kind: "load",
  finds: "An instruction file whose whole text is the path of another file.",
  why: "That is how git checks out a symbolic link where links are off. The agent loads the name and none of the rules.",
  example: {
    flagged: { "CLAUDE.md": "AGENTS.md", "AGENTS.md": "Keep functions short." },
    clean: { "CLAUDE.md": "@AGENTS.md", "AGENTS.md": "Keep functions short." },
  },
  run: ({ load, files }) =>
    load.reaches.flatMap(({ agent, sightings }) =>
      sightings.flatMap(({ file, place }): Draft[] => {
        const written = place.role === "instruction" && !place.borrowed && !place.never ? lonePathIn(file) : undefined;
        if (!written) return [];
        const path = joinPath(folderOf(file.path), written);
        const target = files.find((other) => other !== file && (other.path === path || other.links.includes(path)));
        const isLoaded = load.loads.some(
          (other) =>
            other.agent === agent && other.files.some((loaded) => loaded.file === target && loaded.status === "start"),
        );
        const canImport = agent.imports?.opening === "@" && !place.noImports && !place.isProcedure;
        return [
          {
            subject: [subjectName(file)],
            severity: target && !isLoaded && !agent.reported ? "red" : "yellow",
            message: `${file.path} holds only the name ${written}, like a symbolic link checked out as text`,
            action: canImport
              ? `Replace it with the import @${written}`
              : "Check it out as a link, with core.symlinks on",
            cites: [{ ...citeFile(file), replacement: canImport && target ? `@${written}` : undefined }],
          },
        ];
      }),
    ),
});
