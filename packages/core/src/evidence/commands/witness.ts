import type { Revision } from "../../git/history.ts";

export interface ScriptWitness extends Pick<Revision, "path" | "commit" | "date"> {
  /** The line that defined it, or nothing where the whole file went. */
  line?: string;
  renamedTo?: string | undefined;
}

/** The name in `"a": …`, `a = …`, `a: …`, `[tasks.a]`, `name = "a"`, `task :a` and `register("a")`. */
const DEFINED = [
  /^\s*"?(?:name|label)"? *[=:] *"([^"]+)"/,
  /^\s*"([^"]+)"\s*[:=]/,
  /^\s*\[(?:tool\.poe\.)?tasks\."?([^"\]]+)/,
  /^\s*task[ (]+[:"']?([\w-]+)/,
  /\bregister(?:<[\w.]+>)?\(["']([\w-]+)/,
  /^ {0,6}@?([\w.:-]+?)(?: *=|(?: [^:]*)?:(?:\s|$))/,
];

function nameDefinedBy(line: string): string | undefined {
  return line.length > 2000 ? undefined : DEFINED.map((pattern) => pattern.exec(line)?.[1]).find(Boolean);
}

function bodyOf(line: string): string | undefined {
  return /^\s*(?:"[^"]+"|[\w.-]+)\s*[:=]\s*("[^\n]{4,}"),?\s*$/.exec(line)?.[1];
}

/** A script is renamed when one commit puts its very command under one new name. */
function renameIn({ removed, added }: Revision, line: string): string | undefined {
  const body = bodyOf(line);
  const before = new Set(removed.map(nameDefinedBy));
  const heirs = added
    .filter((other) => body && bodyOf(other) === body)
    .map(nameDefinedBy)
    .filter((name) => !before.has(name));
  return heirs.length === 1 ? heirs[0] : undefined;
}

/** The last commit that took a name out of a manifest, and the name that it has today if it was only renamed. */
export function scriptWitnesses(
  revisions: readonly Revision[],
): (name: string, isDefined: (name: string) => boolean) => ScriptWitness | undefined {
  const latest = new Map<string, { revision: Revision; line: string }>();
  for (const revision of revisions) {
    const kept = new Set(revision.added.map(nameDefinedBy));
    for (const line of revision.removed) {
      const name = nameDefinedBy(line);
      if (name && !kept.has(name) && !latest.has(name)) latest.set(name, { revision, line });
    }
  }

  function follow(name: string, isDefined: (name: string) => boolean, hops: number): string | undefined {
    const last = latest.get(name);
    const next = last && hops > 0 ? renameIn(last.revision, last.line) : undefined;
    return next === undefined || isDefined(next) ? next : follow(next, isDefined, hops - 1);
  }

  return (name, isDefined) => {
    const last = latest.get(name);
    if (!last) return undefined;
    const { path, commit, date } = last.revision;
    return { path, commit, date, line: last.line.trim(), renamedTo: follow(name, isDefined, 5) };
  };
}
