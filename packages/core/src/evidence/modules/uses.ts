import { statementsOfToday } from "../../claims/code/statements.ts";
import { moduleUsesOf, type Relation } from "../../claims/code/structure.ts";
import type { Gathering } from "../source.ts";
import { type AnalyzedFile, isQualified, moduleFinder, segmentsOf } from "./modules.ts";

export interface ModuleUse {
  relation: Relation;
  /** The subject's files. None, unless both sides are modules that an analyzer knows. */
  files: AnalyzedFile[];
  /** The one of them that imports the object. */
  importer: AnalyzedFile | undefined;
  /** An import that may be the object under an alias, which leaves the matter open. */
  isDoubtful: boolean;
}

export async function moduleUses(gathering: Gathering): Promise<ModuleUse[]> {
  const relations = statementsOfToday(gathering.facts)
    .flatMap(moduleUsesOf)
    .filter(({ subject, object }) => isQualified(subject) && isQualified(object));
  const filesOf = await moduleFinder(
    relations.flatMap(({ subject, object }) => [subject, object]),
    gathering,
  );
  return relations.map((relation) => {
    const files = filesOf(relation.object).length > 0 ? filesOf(relation.subject) : [];
    const object = segmentsOf(relation.object);
    const importing = (segments: string): AnalyzedFile | undefined =>
      files.find(({ imports }) => imports.some((name) => segmentsOf(name).includes(segments)));
    return {
      relation,
      files,
      importer: importing(object),
      isDoubtful: importing(`/${object.split("/").at(-2)}/`) !== undefined,
    };
  });
}
