import { existsSync } from "node:fs";
import { mkdir, mkdtemp, rename, rm, writeFile } from "node:fs/promises";
import { dirname, join } from "node:path";
import { InputError } from "@pilecheck/core/errors";
import { GitError, runGit } from "@pilecheck/core/git/run-git";
import { addDays } from "../calendar.ts";
import { ensureDataFolder } from "../data-folder.ts";
import { demoEnvironment, demoFolder, demoRoot } from "./place.ts";
import { type DemoCommit, demoCommits } from "./story.ts";

const AUTHOR = "pilecheck demo <demo@pilecheck.invalid>";

/** Returns the demo's folder. One that is already there is kept, with whatever the user has tried in it. */
export async function ensureDemo(env: NodeJS.ProcessEnv, now: Date): Promise<string> {
  const folder = demoFolder(env);
  if (existsSync(folder)) return folder;
  ensureDataFolder(env);
  await mkdir(join(demoRoot(env), "home"), { recursive: true });
  // Built aside and then moved, so that an interrupted start leaves no half of a demo.
  const draft = await mkdtemp(`${folder}-`);
  try {
    await writeRepository(draft, demoEnvironment(env), now);
    await rename(draft, folder);
  } catch (error) {
    // Another start may have made it meanwhile.
    if (existsSync(folder)) return folder;
    if (!(error instanceof GitError)) throw error;
    throw new InputError(`The demo cannot be made: ${error.message}. Install git, or name a folder to audit.`);
  } finally {
    await rm(draft, { recursive: true, force: true });
  }
  return folder;
}

async function writeRepository(folder: string, env: NodeJS.ProcessEnv, now: Date): Promise<void> {
  const commits = demoCommits();
  for (const [path, text] of Object.entries(commits.at(-1)?.files ?? {})) {
    await mkdir(dirname(join(folder, path)), { recursive: true });
    await writeFile(join(folder, path), text);
  }
  await runGit(folder, ["init", "--quiet"], { env });
  await runGit(folder, ["symbolic-ref", "HEAD", "refs/heads/main"], { env });
  await runGit(folder, ["fast-import", "--quiet"], {
    env,
    input: commits.map((commit) => toImport(commit, now)).join(""),
  });
  await runGit(folder, ["read-tree", "HEAD"], { env });
}

/** https://git-scm.com/docs/git-fast-import#_commit */
function toImport({ daysAgo, message, files }: DemoCommit, now: Date): string {
  const seconds = Math.floor(addDays(now, -daysAgo).getTime() / 1000);
  const contents = Object.entries(files).map(([path, text]) => `M 100644 inline ${path}\n${toData(text)}`);
  return `commit refs/heads/main\ncommitter ${AUTHOR} ${seconds} +0000\n${toData(message)}deleteall\n${contents.join("")}\n`;
}

function toData(text: string): string {
  return `data ${Buffer.byteLength(text)}\n${text}\n`;
}
