import { readFile } from "node:fs/promises";
import type * as z from "zod";
import { codeOf, InputError, messageOf } from "../errors.ts";
import type { ModelSettings } from "../model/settings.ts";
import { decode } from "../text/decode.ts";
import type { Tree } from "../tree/tree.ts";
import { type ConfigLayer, PROJECT_CONFIG_FILE } from "./config.ts";
import { asProjectLayer } from "./project-layer.ts";
import type { userConfigSchema } from "./schema.ts";

// The schema and its parser are imported only when there is a file, since they take longer to load than a small audit.

function unreadable(file: string, why: string): InputError {
  return new InputError(`${file} cannot be read: ${why}. Correct or remove the file.`);
}

function textOf(bytes: Uint8Array, file: string): string {
  const text = decode(bytes);
  if (text === undefined) throw unreadable(file, "it is not text");
  return text;
}

export async function loadProjectConfig(tree: Tree): Promise<ConfigLayer> {
  const read = (await tree.read([PROJECT_CONFIG_FILE])).get(PROJECT_CONFIG_FILE);
  if (read?.status === "refused") throw unreadable(PROJECT_CONFIG_FILE, read.why);
  if (read?.status !== "found") return {};
  const [{ parseConfig }, { projectConfigSchema }] = await Promise.all([
    import("./parse-config.ts"),
    import("./schema.ts"),
  ]);
  const text = textOf(read.bytes, PROJECT_CONFIG_FILE);
  return asProjectLayer(parseConfig(projectConfigSchema, text, PROJECT_CONFIG_FILE) as ConfigLayer);
}

export async function readUserConfig(file: string): Promise<z.infer<typeof userConfigSchema>> {
  const bytes = await readFile(file).catch((error: unknown) => {
    if (codeOf(error) !== "ENOENT" && codeOf(error) !== "ENOTDIR") throw unreadable(file, messageOf(error));
  });
  if (!bytes) return {};
  const [{ parseConfig }, { userConfigSchema }] = await Promise.all([
    import("./parse-config.ts"),
    import("./schema.ts"),
  ]);
  return parseConfig(userConfigSchema, textOf(bytes, file), file);
}

export async function loadModelSettings(file: string): Promise<ModelSettings> {
  return (await readUserConfig(file)).models ?? {};
}

/** The user's settings for every project, then those for this one. */
export async function loadUserConfig(file: string, project: string): Promise<ConfigLayer[]> {
  const config = await readUserConfig(file);
  return [config, config.projects?.[project] ?? {}] as ConfigLayer[];
}
