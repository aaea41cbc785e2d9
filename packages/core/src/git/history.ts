import { unique, uniqueBy } from "../collections.ts";
import { decode } from "../text/decode.ts";
import type { BlobReader } from "../tree/blobs.ts";
import type { Git } from "./run-git.ts";
import { gitVersions, parseChanges, type Versions } from "./versions.ts";

/** In place of a commit, for what has happened only on disk. Git writes it so too. */
export const UNCOMMITTED = "0".repeat(40);

export function inCommit(commit: string): string {
  return commit === UNCOMMITTED ? "in a change that is not committed yet" : `in ${commit.slice(0, 7)}`;
}

export interface Removal {
  path: string;
  commit: string;
  /** YYYY-MM-DD */
  date: string;
  renamedTo?: string;
}

/** The lines that one commit took out of one file, and those that it put in. */
export interface Revision extends Omit<Removal, "renamedTo"> {
  removed: string[];
  added: string[];
}

/** Words of a file, and a commit to compare their age with. */
export interface Wording {
  path: string;
  words: string;
  /** The name among them that the commit took away. */
  name: string;
  commit: string;
}

/** What a file has gained since a commit: the "words" around a name, the "name" too, or all, as a new "file". */
export type Gain = "words" | "name" | "file";

/** Words that were there before a commit are "older". */
export type Age = Gain | "older";

/** The past of the project's folder, up to the commit that is audited. */
export interface History {
  versions: Versions;
  /** Every path that a recent commit took away, newest first, without telling a rename from a deletion. */
  removals(): Promise<Removal[]>;
  /** The renames that these commits made. */
  renames(commits: readonly string[]): Promise<Removal[]>;
  /** Those of these hashes that name nothing here. None in a shallow clone, which cannot tell. */
  unknownCommits(hashes: readonly string[]): Promise<string[]>;
  /** Each of these files as the last recent commit that wrote it left it. */
  lastVersions(paths: readonly string[]): Promise<Map<string, { date: string; text: string | undefined }>>;
  /** For each, how much of it came into its file with that commit or after it. What is not committed has no age. */
  writtenSince(wordings: readonly Wording[]): Promise<(Age | undefined)[]>;
  /** Whether commits are missing that came before the first of this clone. */
  isShallow(): Promise<boolean>;
  /** How recent commits changed these files, newest first. */
  revisions(paths: readonly string[]): Promise<Revision[]>;
}

/** A count and not a time, so that the same input gives the same report on any machine. */
const MAX_COMMITS = 3000;

function parseRemovals(output: string): Removal[] {
  const removals: Removal[] = [];
  const fields = output.split("\0").values();
  let [commit, date] = ["", ""];
  for (const field of fields) {
    const status = field.trim();
    if (status.includes(" ")) [commit = "", date = ""] = status.split(" ");
    else if (status) {
      const path = fields.next().value ?? "";
      removals.push({ path, commit, date, ...(status !== "D" && { renamedTo: fields.next().value ?? "" }) });
    }
  }
  return removals;
}

function parseRevisions(output: string): Revision[] {
  const revisions: Revision[] = [];
  let [commit, date] = ["", ""];
  for (const line of output.split(/\r?\n/)) {
    const path = /^--- a\/([^\t]*)/.exec(line)?.[1];
    if (/^[0-9a-f]{40,64} /.test(line)) [commit = "", date = ""] = line.split(" ");
    else if (path) revisions.push({ path, commit, date, removed: [], added: [] });
    else if (line.startsWith("-")) revisions.at(-1)?.removed.push(line.slice(1));
    else if (line.startsWith("+") && !line.startsWith("+++ b/")) revisions.at(-1)?.added.push(line.slice(1));
  }
  return revisions;
}

export function gitHistory(git: Git, commit: string, readBlobs?: BlobReader): History {
  let recent: Promise<string> | undefined;
  let removals: Promise<Removal[]> | undefined;
  function recentCommits(): Promise<string> {
    recent ??= git(["rev-list", `--max-count=${MAX_COMMITS}`, "--no-merges", "--end-of-options", commit, "--"]).then(
      String,
    );
    return recent;
  }

  async function changes(commits: string, options: string[]): Promise<Removal[]> {
    const format = ["--stdin", "-r", "-z", "--relative", "--name-status", "--format=%H %cs"];
    return parseRemovals((await git(["diff-tree", ...format, ...options], commits)).toString());
  }

  const versions = gitVersions(git, commit, readBlobs);

  async function isShallow(): Promise<boolean> {
    return (await git(["rev-parse", "--is-shallow-repository"])).toString().startsWith("true");
  }

  /** The texts of names such as `COMMIT:./PATH`. One that git lacks is empty. */
  async function textsOf(names: readonly string[]): Promise<Map<string, string>> {
    const asked = unique(names).filter((name) => !/[\r\n]/.test(name));
    const rows = (await git(["cat-file", "--batch-check"], `${asked.join("\n")}\n`)).toString().split("\n");
    const ids = rows.map((row) => /^(\w+) blob \d+$/.exec(row)?.[1] ?? "");
    const contents = await versions.contents(unique(ids).filter(Boolean));
    return new Map(asked.map((name, at) => [name, decode(contents.get(ids[at] ?? "") ?? Buffer.of()) ?? ""]));
  }

  return {
    versions,
    isShallow,
    async writtenSince(wordings) {
      const namesOf = (one: Wording): string[] => [commit, `${one.commit}^`].map((at) => `${at}:./${one.path}`);
      const texts = await textsOf(wordings.flatMap(namesOf));
      return wordings.map((one) => {
        const [now = "", before = ""] = namesOf(one).map((name) => texts.get(name));
        if (before.includes(one.words)) return "older";
        if (!now.includes(one.words)) return undefined;
        if (before === "") return "file";
        return before.includes(one.name) ? "words" : "name";
      });
    },
    async lastVersions(paths) {
      const format = ["--stdin", "--root", "-r", "-z", "--relative", "--no-renames", "--format=%H %cs"];
      const output = await git(["diff-tree", ...format, "--", ...paths], await recentCommits());
      const last = uniqueBy(parseChanges(output.toString()), ({ path }) => path);
      const contents = await versions.contents(last.flatMap(({ after }) => after ?? []));
      return new Map(
        last.map(({ path, date, after = "" }) => [path, { date, text: decode(contents.get(after) ?? Buffer.of()) }]),
      );
    },
    removals() {
      removals ??= recentCommits().then((commits) => changes(commits, ["--no-renames", "--diff-filter=D"]));
      return removals;
    },
    async revisions(paths) {
      if (paths.length === 0) return [];
      const format = ["--stdin", "-r", "-U0", "--relative", "--no-renames", "--diff-filter=M", "--format=%H %cs"];
      return parseRevisions((await git(["diff-tree", ...format, "--", ...paths], await recentCommits())).toString());
    },
    async unknownCommits(hashes) {
      if (await isShallow()) return [];
      const answers = (await git(["cat-file", "--batch-check"], `${hashes.join("\n")}\n`)).toString().split("\n");
      return hashes.filter((_, at) => answers[at]?.endsWith(" missing"));
    },
    async renames(commits) {
      if (commits.length === 0) return [];
      const input = `${commits.join("\n")}\n`;
      // A partial clone may lack the contents to compare, but exact renames need none.
      return changes(input, ["-M", "--diff-filter=R"]).catch(() => changes(input, ["-M100%", "--diff-filter=R"]));
    },
  };
}
