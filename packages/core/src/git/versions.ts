import { unique } from "../collections.ts";
import { decode } from "../text/decode.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { type BlobReader, batchBlobs } from "../tree/blobs.ts";
import type { Git } from "./run-git.ts";

/** What one commit did to one file. Each side is the id of a content, and is missing where the file was not there. */
export interface Change {
  path: string;
  commit: string;
  /** YYYY-MM-DD */
  date: string;
  before?: string | undefined;
  after?: string | undefined;
}

/** The earlier contents of the project's files. */
export interface Versions {
  /** What the last commits of the audited branch changed, newest first. A merge counts as one commit. */
  changes(commits: number): Promise<Change[]>;
  /** The size of each content that this clone has. */
  sizes(ids: readonly string[]): Promise<Map<string, number>>;
  contents: BlobReader;
}

const MAX_TEXT_BYTES = 8_000_000;

/** The texts of as many of these contents as fit, in their order, and with plain line ends. */
export async function textsOf(ids: readonly string[], versions: Versions): Promise<Map<string, string>> {
  let left = MAX_TEXT_BYTES;
  const fitting = [...(await versions.sizes(unique(ids)))].flatMap(([id, size]) => {
    left -= size;
    return left >= 0 ? id : [];
  });
  const contents = fitting.length > 0 ? await versions.contents(fitting) : [];
  return new Map([...contents].map(([id, bytes]) => [id, (decode(bytes) ?? "").replaceAll("\r\n", "\n")]));
}

function idOf(mode = "", id = ""): string | undefined {
  return /^:?100/.test(mode) ? id : undefined;
}

export function parseChanges(output: string): Change[] {
  const changes: Change[] = [];
  const fields = output.split("\0").values();
  let [commit, date] = ["", ""];
  for (const field of fields) {
    const [first = "", second = "", before, after] = field.trim().split(" ");
    if (first.startsWith(":")) {
      const path = fields.next().value ?? "";
      changes.push({ path, commit, date, before: idOf(first, before), after: idOf(second, after) });
    } else [commit, date] = [first, second];
  }
  return changes;
}

export function gitVersions(git: Git, commit: string, readBlobs: BlobReader = batchBlobs(git)): Versions {
  const changesAmong = memoizeText(async (count) => {
    const format = ["--raw", "-z", "--no-abbrev", "--no-renames", "--relative", "--format=%H %cs"];
    const range = ["--first-parent", "-m", `--max-count=${count}`, "--end-of-options", commit, "--"];
    return parseChanges((await git(["log", ...format, ...range])).toString());
  });
  return {
    changes: (commits) => changesAmong(String(commits)),
    async sizes(ids) {
      if (ids.length === 0) return new Map();
      const rows = (await git(["cat-file", "--batch-check", "--buffer"], `${ids.join("\n")}\n`)).toString();
      return new Map([...rows.matchAll(/^(\w+) blob (\d+)$/gm)].map(([, id = "", size]) => [id, Number(size)]));
    },
    contents: readBlobs,
  };
}
