import type { Config } from "../config/config.ts";
import type { PileFile } from "../pile/pile.ts";

/** What earlier audits read from files that have not changed since. */
export class Readings {
  readonly #files = new Map<string, { file: PileFile; traits: string }>();
  readonly #claims = new WeakMap<PileFile, { settings: string; claims: unknown }>();

  /** An equal file's earlier object, under which its parse and all else that is memoized are still known. */
  intern(file: PileFile): PileFile {
    const traits = JSON.stringify({ ...file, text: undefined });
    const known = this.#files.get(file.path);
    if (known?.traits === traits && known.file.text === file.text) return known.file;
    this.#files.set(file.path, { file, traits });
    return file;
  }

  /** `read` may depend on nothing but the file and the configuration. */
  claims<Claims>(file: PileFile, config: Config, read: () => Claims): Claims {
    const settings = JSON.stringify(config);
    const known = this.#claims.get(file);
    if (known?.settings === settings) return known.claims as Claims;
    const claims = read();
    this.#claims.set(file, { settings, claims });
    return claims;
  }
}
