import { LOAD_STATUSES } from "@pilecheck/core/load/view-types";
import * as z from "zod";
import { count } from "./common.ts";

const estimatedTokens = count.describe("An estimate from the size. No tokenizer is run.");

export const loadQuery = z.object({
  folder: z.string().default("").describe("Where the agents start, from the project's root."),
});

export const loadedFile = z.object({
  path: z.string(),
  status: z.enum(LOAD_STATUSES),
  why: z.string().nullable().describe("The condition, or the reason that it is cut or never loaded."),
  importedBy: z.string().nullable(),
  hops: count,
  bytes: count.describe("What reaches the model when the file is loaded."),
  startBytes: count.describe("What reaches it at start: all of that, a skill's description, or nothing."),
  estimatedTokens,
  cut: z.object({ line: count, lostBytes: count, certain: z.boolean() }).nullable(),
  sections: z.array(z.object({ title: z.string(), line: count, bytes: count, generated: z.boolean() })),
});

export const agentLoad = z.object({
  agent: z.string(),
  name: z.string(),
  reported: z.boolean().describe("Its rules are known from third parties only."),
  files: count.describe("How many it loads at start."),
  bytes: count,
  estimatedTokens,
  cutBytes: count,
  hiddenFiles: count,
  items: z.array(loadedFile).describe("Every file of the pile, in the order of loading."),
});

export const load = z.object({
  folder: z.string(),
  folders: z.array(z.string()).describe("The root, and each folder that has files of its own."),
  windowBytes: count,
  rulesAsOf: z.string(),
  agents: z.array(agentLoad),
});

export const textQuery = loadQuery.extend({ agent: z.string(), file: z.string() });
export const textPart = z.object({ fate: z.enum(["loaded", "stripped", "lost"]), line: count, text: z.string() });

export const memoryFolders = z.object({
  shared: z.object({ path: z.string(), projects: z.array(z.string()) }).nullable(),
  unmatched: z.array(
    z.object({ name: z.string(), path: z.string(), notes: z.array(z.string()), attached: z.boolean() }),
  ),
});

export const attachmentBody = z.object({ name: z.string(), attached: z.boolean() });
