import { groupBy } from "../collections.ts";
import { listOf } from "../text/wording.ts";
import { nameOf } from "../tree/paths.ts";
import { citeFile, type Draft, defineCheck } from "./check.ts";

export const wrongExtension = defineCheck({
  id: "wrong-extension",
  kind: "load",
  finds: "A file in a rules folder whose extension the agent does not read, and that no other pile file points to.",
  why: "It looks like a rule and is kept like one, but has never been loaded.",
  example: {
    flagged: { ".cursor/rules/style.md": "Keep functions short." },
    clean: { ".cursor/rules/style.mdc": "Keep functions short." },
  },
  run({ load, files }) {
    return load.reaches.flatMap(({ id, agent, sightings }) => {
      const unread = sightings.filter(({ place, file, path }) => {
        const name = nameOf(path);
        if (!place.wants || /^readme\./i.test(name) || file.text.trim() === "") return false;
        // A rule of the same name is the one that counts, and this file its source or its copy.
        const twin = path.replace(/\.\w+$/, place.wants);
        return !files.some(
          (other) =>
            other.path === twin ||
            other.links.includes(twin) ||
            (other !== file && other.loading !== "on-demand" && other.text.includes(name)),
        );
      });
      return [...groupBy(unread, ({ folder }) => folder)].map(
        ([folder, group]): Draft => ({
          subject: [id, folder],
          severity: "yellow",
          message: `${agent.name} never loads ${listOf(
            group.map(({ path }) => path),
            2,
          )}`,
          action: `Give each rule the extension ${group[0].place.wants}, the only one that is read there`,
          cites: group.map(({ file }) => citeFile(file)),
        }),
      );
    });
  },
});
