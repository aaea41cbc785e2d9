import type { ChildProcessWithoutNullStreams } from "node:child_process";
import { type Git, GitError } from "../git/run-git.ts";

/**
 * The contents of git objects by their ids. One that this clone lacks is left out. A reader may show each to `preview`
 * as it comes, so that work on it overlaps with git's.
 */
export type BlobReader = (
  ids: readonly string[],
  preview?: (bytes: Uint8Array) => void,
) => Promise<Map<string, Uint8Array>>;

type Answer = [id: string, bytes: Uint8Array | undefined];

/** Long enough to last from one commit's audit to the next, so that nobody has to close the reader. */
const IDLE_MS = 1000;
const MAX_KEPT_BYTES = 200_000_000;

/** Cuts the output of `git cat-file --batch`, in whatever chunks it comes, into objects. */
function batchParser(onAnswer: (answer: Answer) => void): (chunk: Buffer) => void {
  let chunks: Buffer[] = [];
  let missing = 0;
  return (chunk) => {
    chunks.push(chunk);
    missing -= chunk.length;
    if (missing > 0) return;
    let rest = chunks.length === 1 ? chunk : Buffer.concat(chunks);
    for (let headerEnd = rest.indexOf("\n"); headerEnd !== -1; headerEnd = rest.indexOf("\n")) {
      const [id = "", , size] = rest.toString("utf8", 0, headerEnd).split(" ");
      // A missing object has a header with no size, and no content.
      const end = size === undefined ? headerEnd : headerEnd + 1 + Number(size);
      missing = end + 1 - rest.length;
      if (missing > 0) break;
      onAnswer([id, size === undefined ? undefined : rest.subarray(headerEnd + 1, end)]);
      rest = rest.subarray(end + 1);
    }
    chunks = [rest];
  };
}

/** Starts git for each batch, which suits one audit. */
export function batchBlobs(git: Git): BlobReader {
  return async (ids, preview) => {
    const blobs = new Map<string, Uint8Array>();
    if (ids.length === 0) return blobs;
    const parse = batchParser(([id, bytes]) => {
      if (!bytes) return;
      blobs.set(id, bytes);
      preview?.(bytes);
    });
    parse(await git(["cat-file", "--batch", "--buffer"], `${ids.join("\n")}\n`, parse));
    return blobs;
  };
}

/** Reads through one long-lived `git cat-file --batch`, and each blob once, which suits many commits. */
export function sharedBlobs(start: () => ChildProcessWithoutNullStreams): BlobReader {
  const kept = new Map<string, Uint8Array>();
  let keptBytes = 0;
  let child: ChildProcessWithoutNullStreams | undefined;
  let idleTimer: NodeJS.Timeout | undefined;
  let turn: Promise<unknown> = Promise.resolve();

  function launch(): ChildProcessWithoutNullStreams {
    const launched = start();
    const forget = (): void => {
      if (child === launched) child = undefined;
    };
    launched.stderr.resume();
    launched.stdin.on("error", forget);
    return launched.on("error", forget).on("close", forget);
  }

  function rest(): void {
    child?.stdin.end();
    child = undefined;
  }

  function fetch(ids: string[]): Promise<void> {
    clearTimeout(idleTimer);
    child ??= launch();
    const git = child;
    let left = ids.length;
    return new Promise((resolve, reject) => {
      const fail = (): void => reject(new GitError("git cat-file ended before it had answered"));
      const onData = batchParser(([id, bytes]) => {
        if (bytes) kept.set(id, bytes);
        keptBytes += bytes?.length ?? 0;
        left -= 1;
        if (left > 0) return;
        git.off("close", fail).stdout.off("data", onData);
        idleTimer = setTimeout(rest, IDLE_MS);
        resolve();
      });
      git.once("close", fail).stdout.on("data", onData);
      git.stdin.write(`${ids.join("\n")}\n`);
    });
  }

  async function read(ids: readonly string[]): Promise<Map<string, Uint8Array>> {
    if (keptBytes > MAX_KEPT_BYTES) {
      kept.clear();
      keptBytes = 0;
    }
    const unread = ids.filter((id) => !kept.has(id));
    if (unread.length > 0) await fetch(unread);
    const blobs = new Map<string, Uint8Array>();
    for (const id of ids) {
      const bytes = kept.get(id);
      if (bytes) blobs.set(id, bytes);
    }
    return blobs;
  }

  // Answers come in the order of the questions, so one batch waits for the other.
  return (ids) => {
    const answer = turn.then(() => read(ids));
    turn = answer.catch(() => undefined);
    return answer;
  };
}
