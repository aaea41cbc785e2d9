import { chmodSync, lstatSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { InputError, messageOf, runGit } from "@pilecheck/core";
import { shellWord } from "../cli/hints.ts";
import type { Launch } from "./launch.ts";

const MARK = "# Written by pilecheck.";
const KEPT = ".before-pilecheck";

/** Detached from git's streams, since whoever reads them would wait for it. */
function backgroundLine({ words, dataFolder }: Launch): string {
  const command = [...words, "run", "--after-commit"].map(shellWord).join(" ");
  return `(unset $(git rev-parse --local-env-vars); PILECHECK_HOME=${shellWord(dataFolder)} nohup ${command} </dev/null >/dev/null 2>&1 &)`;
}

/** A shell hook may look at its own name to find its work, so it is read in under that name. */
function scriptOf(launch: Launch, earlier: string | undefined): string {
  const shell = /^#!\s*((?:\S*\/env\s+|\S*\/)(?:ba|da)?sh(?:\s+-[a-z]+)?)\s*$/m.exec(
    earlier?.split("\n")[0] ?? "",
  )?.[1];
  const kept = `"$0${KEPT}"`;
  const call = shell ? `${shell} -c '. ${kept}' "$0" "$@"` : `${kept} "$@"`;
  const lines = ["#!/bin/sh", `${MARK} To remove it: pilecheck hook uninstall git`, backgroundLine(launch)];
  return `${[...lines, `if [ -x ${kept} ]; then ${call}; fi`, "exit 0"].join("\n")}\n`;
}

function isThere(file: string): boolean {
  return lstatSync(file, { throwIfNoEntry: false }) !== undefined;
}

function textOf(file: string): string | undefined {
  try {
    return readFileSync(file, "utf8");
  } catch {
    return undefined;
  }
}

async function locate(dir: string, env: NodeJS.ProcessEnv): Promise<{ file: string; hooksPath: string }> {
  const ask = async (...args: string[]): Promise<string> => (await runGit(dir, args, { env })).toString().trimEnd();
  const common = await ask("rev-parse", "--path-format=absolute", "--git-common-dir").catch((error: unknown) => {
    throw new InputError(`Cannot find the hooks of ${dir}: ${messageOf(error)}. Name a folder of a git repository.`);
  });
  // The last value is the one with which `runGit` switches hooks off.
  const hooksPath = (await ask("config", "core.hooksPath")).split("\n").at(-2) ?? "";
  return { file: join(common, "hooks", "post-commit"), hooksPath };
}

/** Returns the hook's file. A hook that was there is moved aside, and still runs. */
export async function installGitHook(dir: string, env: NodeJS.ProcessEnv, launch: Launch): Promise<string> {
  const { file, hooksPath } = await locate(dir, env);
  if (hooksPath && hooksPath !== dirname(file)) {
    // That folder is committed, generated, shared by all repositories, or anywhere that the repository likes.
    throw new InputError(
      `core.hooksPath hands this repository's hooks to ${hooksPath}. Add this line to the post-commit hook that you keep for it: ${backgroundLine(launch)}`,
    );
  }
  if (isThere(file) && !textOf(file)?.includes(MARK)) {
    if (isThere(file + KEPT)) throw new InputError(`Both ${file} and ${file}${KEPT} exist. Merge them into the first.`);
    renameSync(file, file + KEPT);
  }
  mkdirSync(dirname(file), { recursive: true });
  writeFileSync(file, scriptOf(launch, textOf(file + KEPT)));
  chmodSync(file, 0o755);
  return file;
}

/** Returns the hook's file, if it was ours. */
export async function uninstallGitHook(dir: string, env: NodeJS.ProcessEnv): Promise<string | undefined> {
  const { file } = await locate(dir, env);
  if (!textOf(file)?.includes(MARK)) return undefined;
  if (isThere(file + KEPT)) renameSync(file + KEPT, file);
  else rmSync(file);
  return file;
}
