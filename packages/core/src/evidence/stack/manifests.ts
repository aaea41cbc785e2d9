import { toolKey } from "../../claims/code/tool-names.ts";
import { groupBy, memoize } from "../../collections.ts";
import type { CodeReceipt } from "../../report/types.ts";
import { memoizeText } from "../../text/memoize-text.ts";
import { nameOf } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import { codeReceipt } from "../code-receipt.ts";
import type { Entry, Reader } from "../ecosystems/ecosystem.ts";
import { ECOSYSTEMS } from "../ecosystems/index.ts";
import type { Gathering } from "../source.ts";
import { isOwn } from "../words/code-files.ts";
import { escapeRegExp } from "../words/spelling.ts";

export interface Manifest {
  path: string;
  text: string;
  ecosystem: string;
  /** Undefined when the file does not parse. */
  entries: Entry[] | undefined;
}

export interface Declared extends Entry {
  manifest: Manifest;
}

export interface Stack {
  manifests: Manifest[];
  /** By the key of each name. */
  declared: Map<string, Declared[]>;
}

async function readStack({ index, tree, skip }: Gathering, kind: "readers" | "lockfiles"): Promise<Stack> {
  const readers = ECOSYSTEMS.flatMap(({ id, [kind]: own = [] }) =>
    own.map(([pattern, read]) => ({ id, pattern, read })),
  );
  const anyName = new RegExp(readers.map(({ pattern }) => pattern.source).join("|"));
  const texts = await readTexts(
    tree,
    index.files.filter((path) => anyName.test(nameOf(path))),
  );

  async function entriesOf(path: string, text: string, read: Reader): Promise<Entry[] | undefined> {
    try {
      return await read(text);
    } catch {
      if (isOwn(path)) skip(`versions and dependencies in ${path}`, "it does not parse");
      return undefined;
    }
  }

  const manifests: Manifest[] = [];
  for (const [path, text] of texts) {
    const reader = readers.find(({ pattern }) => pattern.test(nameOf(path)));
    if (reader) manifests.push({ path, text, ecosystem: reader.id, entries: await entriesOf(path, text, reader.read) });
  }
  const all = manifests.flatMap((manifest) => (manifest.entries ?? []).map((entry) => ({ manifest, ...entry })));
  return { manifests, declared: groupBy(all, ({ name }) => toolKey(name)) };
}

/** What the project's manifests, version files and container files declare. */
export function declaredStack(gathering: Gathering): Promise<Stack> {
  return readStack(gathering, "readers");
}

const keysOf = memoize(({ declared }: Stack) => [...declared.keys()].join(" "));

/** "Supabase" is there with any package that has it in its name. */
export function hasFamily(stack: Stack, key: string): boolean {
  return keysOf(stack).includes(key);
}

const readerOf = memoizeText(
  (name) => ECOSYSTEMS.flatMap(({ readers }) => readers).find(([pattern]) => pattern.test(name))?.[1],
);

export function isManifest(path: string): boolean {
  return readerOf(nameOf(path)) !== undefined;
}

/** Rejects if the text does not parse. */
export async function entriesIn(path: string, text: string): Promise<Entry[]> {
  return (await readerOf(nameOf(path))?.(text)) ?? [];
}

export function lockedStack(gathering: Gathering): Promise<Stack> {
  return readStack(gathering, "lockfiles");
}

/** Swift gives the version of its tools in a comment. */
const COMMENT_LINE = /^[ \t]{0,40}(?:#|\/\/(?! ?swift-tools)).*/gm;

/** Quotes the version on the line that has the name, or failing that wherever either stands. */
export function declarationReceipt({ name, version = "", manifest: { path, text } }: Declared): CodeReceipt {
  const [named, numbered] = [escapeRegExp(name), escapeRegExp(version)];
  const patterns = version
    ? [`(?<![\\w/-])${named}(?![\\w/-])[^\\n]{0,80}?(${numbered})`, `(?<![\\d.])(${numbered})`]
    : [];
  const settings = text.replace(COMMENT_LINE, (line) => " ".repeat(line.length));
  for (const pattern of [...patterns, `(${named})`]) {
    const [start, end] = new RegExp(pattern, "di").exec(settings)?.indices?.[1] ?? [];
    if (start !== undefined && end !== undefined) return codeReceipt(path, text, { start, end });
  }
  return { source: "code", file: path, quote: `${name} ${version}` };
}
