import { posix } from "node:path";
import type { PathReference } from "../../claims/claim.ts";
import { folderOf, isWithin, nameOf } from "../../tree/paths.ts";

/** Anything else would need quoting or escaping, which differs from one place to the next. */
const PLAIN = /^[\p{L}\p{N}_./@+-]+$/u;

interface Change {
  /** The folder that the written path counts from. */
  base: string;
  from: string;
  to: string;
}

/** The way from a folder to a path, with the same slashes at its ends as the written one. */
export function respellFrom(base: string, to: string, written: string): string | undefined {
  const way = posix.relative(`/${base}`, `/${to}`);
  const opening = way.startsWith("../") ? "" : (/^\.?\//.exec(written)?.[0] ?? "");
  return PLAIN.test(way) ? opening + way + (written.endsWith("/") ? "/" : "") : undefined;
}

/** The new path in the manner of the written one, or undefined where no words at that span would be right. */
export function respell(
  { statement, span, path, form }: PathReference,
  { base, from, to }: Change,
): string | undefined {
  const written = statement.file.text.slice(span.start, span.end);
  if (form === "diagram") {
    const staysInPlace = folderOf(from) === folderOf(to) && written.replace(/\/$/, "") === nameOf(from);
    return staysInPlace ? respellFrom(folderOf(to), to, written) : undefined;
  }
  // Braces, backslashes and a module's name without its extension are spellings of their own.
  if (written !== path || nameOf(from).toLowerCase() !== nameOf(path.replace(/\/$/, "")).toLowerCase())
    return undefined;
  const mayClimb = (form === "link" && !written.startsWith("/")) || written.startsWith("../");
  const way = isWithin(base, to) || mayClimb ? respellFrom(base, to, written) : undefined;
  // A shell looks for a bare name on the PATH.
  return form === "program" && written.includes("/") && way?.includes("/") === false ? `./${way}` : way;
}
