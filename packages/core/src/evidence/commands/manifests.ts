import type { ScriptReference } from "../../claims/claim.ts";
import { folderOf, joinPath } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { mix } from "./elixir.ts";
import { gradle } from "./gradle.ts";
import { deno, node } from "./javascript.ts";
import { make } from "./make.ts";
import { composer } from "./php.ts";
import { python } from "./python.ts";
import { rake } from "./ruby.ts";
import { cargo, features } from "./rust.ts";
import { compose, just, mise, services, task, vscode } from "./task-runners.ts";
import { ANY_NAME, type Manifest, type Toolchain } from "./toolchain.ts";

export const TOOLCHAINS: Record<ScriptReference["toolchain"], Toolchain> = {
  cargo,
  compose,
  composer,
  deno,
  features,
  gradle,
  just,
  make,
  mise,
  mix,
  node,
  python,
  rake,
  services,
  task,
  vscode,
};

const MAX_INCLUDE_DEPTH = 4;

/** A file that cannot be read may define anything. */
async function readAll(toolchain: Toolchain, paths: string[], { tree, skip }: Gathering): Promise<Manifest[]> {
  const texts = await readTexts(tree, paths);
  return Promise.all(
    paths.map(async (path) => {
      const text = texts.get(path);
      try {
        if (text !== undefined) return { path, text, ...(await toolchain.read(text, path)) };
      } catch {
        skip(`scripts of ${path}`, `it cannot be read as ${toolchain.format}`);
      }
      return { path, text: "", names: [], mayHave: ANY_NAME };
    }),
  );
}

/** Every manifest of one toolchain, each with the names of the files that it includes. */
export async function manifestsOf(toolchain: Toolchain, gathering: Gathering): Promise<Manifest[]> {
  const { index } = gathering;
  const own = index.files.filter((path) => toolchain.manifest.test(path));

  function resolve(from: string, written: string): string {
    const path = joinPath(folderOf(from), written);
    // A path that opens with a variable is known by its end.
    const tail = joinPath(written.replace(/^.*[)}]\/?/, ""));
    const [similar = path] = index.has(path) ? [] : index.endingIn(tail);
    return index.isFolder(similar) ? (own.find((file) => folderOf(file) === similar) ?? similar) : similar;
  }

  const read = new Map<string, Manifest>();
  let wanted = own;
  for (let depth = 0; depth < MAX_INCLUDE_DEPTH && wanted.length > 0; depth += 1) {
    const manifests = await readAll(toolchain, wanted, gathering);
    for (const manifest of manifests) read.set(manifest.path, manifest);
    wanted = manifests
      .flatMap(({ path, includes = [] }) => includes.map((include) => resolve(path, include.path)))
      .filter((path) => !read.has(path));
  }

  function withIncludes(manifest: Manifest, seen: Set<string>): Manifest {
    const parts = (manifest.includes ?? []).flatMap(({ path, prefix }) => {
      const part = read.get(resolve(manifest.path, path)) ?? { path, text: "", names: [], mayHave: ANY_NAME };
      return [{ ...(seen.has(part.path) ? part : withIncludes(part, seen.add(part.path))), prefix }];
    });
    return {
      ...manifest,
      names: [...manifest.names, ...parts.flatMap(({ names, prefix }) => names.map((name) => prefix + name))],
      mayHave: (name) =>
        Boolean(manifest.mayHave?.(name)) ||
        parts.some(({ prefix, mayHave }) => name.startsWith(prefix) && mayHave?.(name.slice(prefix.length))),
    };
  }
  return own
    .flatMap((path) => read.get(path) ?? [])
    .map((manifest) => withIncludes(manifest, new Set([manifest.path])));
}
