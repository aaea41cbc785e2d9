import { randomBytes } from "node:crypto";
import { chmodSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { codeOf, InputError } from "@pilecheck/core/errors";
import { ensureDataFolder } from "../data-folder.ts";

/** What can stand in a header. */
const TOKEN = /^[\x21-\x7e]+$/;

/** The token is made once and kept, so that a bookmark survives a restart. */
export function ensureToken(env: NodeJS.ProcessEnv): string {
  if (env.PILECHECK_TOKEN) {
    if (TOKEN.test(env.PILECHECK_TOKEN)) return env.PILECHECK_TOKEN;
    throw new InputError("PILECHECK_TOKEN may hold only ASCII letters, digits and punctuation. Change it or unset it.");
  }
  const file = join(ensureDataFolder(env), "token");
  try {
    writeFileSync(file, `${randomBytes(32).toString("base64url")}\n`, { flag: "wx", mode: 0o600 });
  } catch (error) {
    if (codeOf(error) !== "EEXIST") throw error;
    chmodSync(file, 0o600);
  }
  const token = readFileSync(file, "utf8").trim();
  if (!TOKEN.test(token)) throw new InputError(`${file} holds no token. Delete it, and a new one is made.`);
  return token;
}
