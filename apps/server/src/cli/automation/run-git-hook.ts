import { resolveProjectFolder } from "@pilecheck/core";
import { installGitHook, uninstallGitHook } from "../../schedule/git-hook.ts";
import { launchOf } from "../../schedule/launch.ts";
import { commandHint, shellWord } from "../hints.ts";
import { say } from "../output.ts";

export async function runGitHook(verb: "install" | "uninstall", dir: string): Promise<void> {
  const folder = await resolveProjectFolder(dir);
  if (verb === "uninstall") {
    const file = await uninstallGitHook(folder, process.env);
    return say(file ? `Took pilecheck out of ${file}` : "This repository has no hook of pilecheck's.");
  }
  say(
    `Wrote ${await installGitHook(folder, process.env, launchOf(process.env))}`,
    `Each commit now audits your registered projects. If this is not one yet: ${commandHint(shellWord(folder))}`,
  );
}
