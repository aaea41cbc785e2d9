import { shortHash } from "../audit/settle.ts";
import { groupBy, unique } from "../collections.ts";
import type { SharedClaim, TrackedFinding } from "../report/snapshot-types.ts";

export const ACROSS_PROJECTS = "across-projects";

export interface ProjectClaims {
  id: string;
  name: string;
  path: string;
  claims: SharedClaim[];
}

export interface SharedFinding {
  finding: TrackedFinding;
  projectIds: string[];
}

interface Side extends SharedClaim {
  project: ProjectClaims;
  /** The same from whichever project it is seen. */
  file: string;
}

function position({ thing, aspect, value, isStance }: Side): string {
  return isStance ? `${thing} ${value}` : `${thing}'s ${aspect} is ${value}`;
}

function toFinding(topic: string, a: Side, b: Side, sides: Side[]): TrackedFinding {
  return {
    fingerprint: shortHash([ACROSS_PROJECTS, topic]),
    kind: a.isStance ? "contradiction" : "disagreement",
    check: ACROSS_PROJECTS,
    severity: "yellow",
    via: "offline",
    message: `${a.project.name} says that ${position(a)}, but ${b.project.name} says that ${position(b)}`,
    action: "Correct the side that is wrong, or keep the fact once in a user-level file",
    receipts: sides.map(({ receipt, file }) => ({ ...receipt, file })),
    claimKeys: sides.map(({ file, value }) => ({ file, claim: shortHash([value]) })),
    excerpts: sides.map(({ excerpt }) => excerpt),
    userLevel: true,
  };
}

/** One finding for each shared thing on which two projects differ. */
export function compareProjects(projects: readonly ProjectClaims[]): SharedFinding[] {
  const said = projects.flatMap((project) =>
    project.claims.map((claim): Side => {
      const { file } = claim.receipt;
      const isRelative = !/^(?:~?\/|[a-z]:)/i.test(file);
      return { ...claim, project, file: isRelative ? `${project.path.replaceAll("\\", "/")}/${file}` : file };
    }),
  );
  return [...groupBy(said, ({ thing, aspect }) => `${thing}\n${aspect}`)].flatMap(([topic, sides]) => {
    // Projects that are nested, or share their notes, see the same file, and a fault within it is not between them.
    const opposes = (a: Side, b: Side): boolean => a.value !== b.value && a.project !== b.project && a.file !== b.file;
    const a = sides.find((side) => sides.some((other) => opposes(side, other)));
    const b = a && sides.find((other) => opposes(a, other));
    if (!a || !b) return [];
    return { finding: toFinding(topic, a, b, sides), projectIds: unique(sides.map(({ project }) => project.id)) };
  });
}
