import intersects from "semver/ranges/intersects.js";
import minVersion from "semver/ranges/min-version.js";
import validRange from "semver/ranges/valid.js";
import type { VersionMention } from "../../claims/code/versions.ts";
import { unique } from "../../collections.ts";
import type { Declared } from "./manifests.ts";

export interface Comparison {
  agrees: boolean;
  /** The declaration that bears the claim out, or the first of those that all refute it. */
  declared: Declared;
  /** The right version with as many numbers as the claim has, where all declarations give the same. */
  correction?: string | undefined;
  /** More than a patch or a minor release lies between them, or the claimed one is ruled out. */
  isFarOff?: boolean;
  /** The claimed version is newer than every declared one. */
  isAhead?: boolean;
}

type Claim = Pick<VersionMention, "version" | "isMinimum" | "isCaret">;

function rangeOf({ range, version }: Declared): string | undefined {
  const written = (range ?? version)?.replace(/(?<=\d)[-.]?(?:[a-zA-WYZ][\w.-]*)/g, "");
  return written && /\d/.test(written) ? (validRange(written, { loose: true }) ?? undefined) : undefined;
}

/** A dependency with no upper bound, of which only a lockfile knows the version. */
export function isOpen(declared: Declared): boolean {
  return declared.role === "dependency" && intersects(rangeOf(declared) ?? "*", ">=99999");
}

function lowest(declared: Declared): string[] {
  return minVersion(rangeOf(declared) ?? "*")?.version.split(".") ?? [];
}

/** "18+" is true of a library at 19, but not of a runtime that must be 22 or later. */
function allows(declared: Declared, { version, isMinimum, isCaret }: Claim): boolean {
  const range = rangeOf(declared) ?? "*";
  if (!isMinimum) return intersects(range, isCaret ? `^${version}` : version);
  return declared.role === "floor"
    ? intersects(`>=${lowest(declared).join(".")}`, version)
    : intersects(range, `>=${version}`);
}

function correctionOf({ version }: Claim, declarations: readonly Declared[]): string | undefined {
  const length = version.split(".").length;
  const each = declarations.map((declared) => {
    const written = /^[\s^~=>v]*(\d+(?:\.\d+)*)$/.exec(declared.version ?? "")?.[1]?.split(".") ?? [];
    return written.length >= length ? written.slice(0, length).join(".") : undefined;
  });
  return unique(each).length === 1 ? each[0] : undefined;
}

/** One declaration that allows the claim is enough, since the parts of a project may well differ. */
export function compare(
  claim: Claim,
  declarations: readonly Declared[],
  locked: readonly Declared[] = [],
): Comparison | undefined {
  if (!validRange(claim.version)) return undefined;
  const isNamed = (declared: Declared): boolean => intersects(lowest(declared).join("."), claim.version);
  const named = declarations.find((declared) => rangeOf(declared) && isNamed(declared));
  if (named) return { agrees: true, declared: named };

  const all = (locked.length > 0 ? locked : declarations).filter(rangeOf);
  // An image under a tag such as "latest" may be at any version.
  if (
    declarations.some(({ role, version }) => role === "image" && !version) &&
    all.every(({ role }) => role === "image")
  )
    return undefined;
  const floors = all.filter(({ role }) => role === "floor");
  const deciding = claim.isMinimum && floors.length > 0 ? floors : all;
  const allowing = deciding.find((declared) => allows(declared, claim));
  if (allowing) return { agrees: true, declared: allowing };
  const [declared] = deciding;
  if (!declared) return undefined;
  const isFarOff = deciding.every((each) => lowest(each)[0] !== claim.version.split(".")[0]) || floors.length > 0;
  const isAhead = deciding.every((each) => intersects(lowest(each).join("."), `<${claim.version}`));
  return { agrees: false, declared, correction: correctionOf(claim, deciding), isFarOff, isAhead };
}
