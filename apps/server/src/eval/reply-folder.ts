import { createHash } from "node:crypto";
import { existsSync } from "node:fs";
import { mkdir, readdir, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Model, ModelError } from "@pilecheck/core/model/model";
import { decode } from "@pilecheck/core/text/decode";
import { functionModel } from "../providers/stand-ins.ts";

export interface WaitingPrompt {
  path: string;
  text: string;
  role: string;
}

export interface ReplyFolder {
  model: Model;
  /** Resolves to the prompts that wait for a reply. */
  writePrompts(): Promise<WaitingPrompt[]>;
}

const PROMPT_ENDING = ".prompt.txt";
const PROMPT_NAME = /^[a-z]+-[0-9a-f]{12}\.prompt\.txt$/;

export const NO_REPLY = "its prompt has no reply yet";

function replyPathOf(promptPath: string): string {
  return `${promptPath.slice(0, -PROMPT_ENDING.length)}.reply.json`;
}

/** A model whose replies lie in a folder. A prompt is named by its text, so a reply holds for as long as that does. */
export function folderModel(folder: string): ReplyFolder {
  const waiting: WaitingPrompt[] = [];
  const model = functionModel("replies", async ({ role, text }) => {
    const path = join(
      folder,
      `${role}-${createHash("sha256").update(text).digest("hex").slice(0, 12)}${PROMPT_ENDING}`,
    );
    if (existsSync(replyPathOf(path))) return { text: decode(await readFile(replyPathOf(path))) ?? "" };
    waiting.push({ path, text, role });
    throw new ModelError("unanswered", NO_REPLY);
  });

  async function writePrompts(): Promise<WaitingPrompt[]> {
    // The judge's prompts depend on the others' replies, so they wait for the next round.
    const reading = waiting.filter(({ role }) => role !== "judge");
    const due = reading.length > 0 ? reading : waiting;
    await mkdir(folder, { recursive: true });
    for (const name of await readdir(folder)) {
      if (PROMPT_NAME.test(name) && !existsSync(replyPathOf(join(folder, name)))) await rm(join(folder, name));
    }
    for (const { path, text } of due) await writeFile(path, text);
    return due;
  }

  return { model, writePrompts };
}
