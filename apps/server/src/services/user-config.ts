import { existsSync, mkdirSync, readFileSync, realpathSync } from "node:fs";
import { dirname } from "node:path";
import { InputError, messageOf } from "@pilecheck/core";
import type { ConfigLayer } from "@pilecheck/core/config/config";
import { parseConfig } from "@pilecheck/core/config/parse-config";
import { userConfigSchema } from "@pilecheck/core/config/schema";
import { applyEdits, type JSONPath, modify } from "jsonc-parser";
import { replaceFile } from "../writer/atomic-file.ts";

export type ProjectSettings = Pick<ConfigLayer, "include" | "aliases" | "glossary" | "distinct" | "attachedMemory">;

/** An index of -1 appends to a list, and an undefined value removes. */
export interface SettingEdit {
  path: JSONPath;
  value: unknown;
}

function readText(file: string): string {
  try {
    return existsSync(file) ? readFileSync(file, "utf8").replace(/^\uFEFF/, "") : "";
  } catch (error) {
    throw new InputError(`${file} cannot be read: ${messageOf(error)}.`);
  }
}

export function readProjectSettings(file: string, project: string): ProjectSettings {
  return parseConfig(userConfigSchema, readText(file), file).projects?.[project] ?? {};
}

/** Changes one project's settings, and leaves the rest of the file as it is, comments included. */
export function editUserConfig(file: string, project: string, edits: SettingEdit[]): void {
  if (edits.length === 0) return;
  const before = readText(file) || "{}\n";
  const indent = /^[ \t]+(?=")/m.exec(before)?.[0] ?? "  ";
  const formattingOptions = { insertSpaces: indent[0] === " ", tabSize: indent.length };
  const after = edits.reduce(
    (text, { path, value }) =>
      applyEdits(text, modify(text, ["projects", project, ...path], value, { formattingOptions })),
    before,
  );
  parseConfig(userConfigSchema, after, file);
  // Through any link, as the file may live among the user's dotfiles, and in one step, as an audit may be reading it.
  const target = existsSync(file) ? realpathSync(file) : file;
  try {
    mkdirSync(dirname(target), { recursive: true, mode: 0o700 });
    replaceFile(target, Buffer.from(after), 0o600);
  } catch (error) {
    throw new InputError(`${file} cannot be written: ${messageOf(error)}.`);
  }
}
