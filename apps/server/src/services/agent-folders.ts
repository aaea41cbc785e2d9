import { open, readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { keysAt, parseToml } from "@pilecheck/core/evidence/manifest-data";
import { parse } from "jsonc-parser";
import { homeFolder } from "../data-folder.ts";

type Finder = (home: string, env: NodeJS.ProcessEnv) => Promise<string[]>;

/** A transcript names its folder in its first lines. No more of it is read. */
const TRANSCRIPT_START_BYTES = 32_768;

const textOf = (file: string): Promise<string> => readFile(file, "utf8").catch(() => "");
const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);

async function projectKeys(file: string): Promise<string[]> {
  return keysAt(parse(await textOf(file)), "projects");
}

async function projectTables(file: string): Promise<string[]> {
  const settings = await parseToml(await textOf(file)).catch(() => undefined);
  return keysAt(settings, "projects");
}

async function folderOfTranscripts(folder: string): Promise<string[]> {
  const name = (await namesIn(folder)).find((entry) => entry.endsWith(".jsonl"));
  const file = name && (await open(join(folder, name)).catch(() => undefined));
  if (!file) return [];
  try {
    const { buffer, bytesRead } = await file.read({ buffer: Buffer.alloc(TRANSCRIPT_START_BYTES) });
    const quoted = /"cwd": ?("(?:[^"\\]|\\.)*")/.exec(buffer.toString("utf8", 0, bytesRead))?.[1];
    return quoted ? [JSON.parse(quoted)] : [];
  } catch {
    return [];
  } finally {
    await file.close();
  }
}

const FINDERS: Record<string, Finder> = {
  "Claude Code": async (home, { CLAUDE_CONFIG_DIR }) => {
    const folders = await projectKeys(join(CLAUDE_CONFIG_DIR || home, ".claude.json"));
    const transcripts = join(CLAUDE_CONFIG_DIR || join(home, ".claude"), "projects");
    for (const name of await namesIn(transcripts))
      folders.push(...(await folderOfTranscripts(join(transcripts, name))));
    return folders;
  },
  Codex: (home, { CODEX_HOME }) => projectTables(join(CODEX_HOME || join(home, ".codex"), "config.toml")),
  "Gemini CLI": (home, { GEMINI_CLI_HOME }) => projectKeys(join(GEMINI_CLI_HOME || home, ".gemini", "projects.json")),
};

/** The folders that the user's agents say they have worked in. They may since have gone. */
export async function agentFolders(env: NodeJS.ProcessEnv): Promise<{ agent: string; folder: string }[]> {
  const each = Object.entries(FINDERS).map(async ([agent, find]) =>
    [...new Set(await find(homeFolder(env), env))].map((folder) => ({ agent, folder })),
  );
  return (await Promise.all(each)).flat();
}
