import { keysAt, tableAt, textsOf } from "../manifest-data.ts";
import { parseJson } from "./parsers.ts";
import type { Toolchain } from "./toolchain.ts";

const DEPENDENCY_FIELDS = ["dependencies", "devDependencies", "optionalDependencies", "peerDependencies"];

/** Programs whose names are no part of their packages' names. */
const PACKAGE_OF: Record<string, string> = {
  tsc: "typescript",
  ng: "angular",
  nest: "nestjs",
  biome: "biomejs",
  changeset: "changesets",
  sb: "storybook",
};

/** A program is most often named after its package, or a part of that name. */
function mayComeFrom(packages: readonly string[], program: string): boolean {
  const stem = Object.hasOwn(PACKAGE_OF, program) ? PACKAGE_OF[program] : program;
  return packages.some((name) => {
    const [, scope = "", base = ""] = /^(?:@([^/]+)\/)?(.*)/.exec(name) ?? [];
    // In `@playwright/test` the scope is the program, and `test` is not.
    const isGeneric = scope !== "" && /^(?:test|dev|build|cli|core|lint|format)$/.test(base);
    const stems = [scope, scope.split("-")[0], ...(isGeneric ? [] : [base, base.replace(/-cli$/, "")])];
    return scope !== "types" && stems.includes(stem);
  });
}

export const node: Toolchain = {
  manifest: /(?:^|\/)package\.json$/,
  format: "JSON",
  read(text) {
    const data = parseJson(text);
    const [packageName] = textsOf(tableAt(data).name);
    const packages = [...DEPENDENCY_FIELDS, "bin"].flatMap((field) => keysAt(data, field));
    return {
      names: keysAt(data, "scripts"),
      packageName,
      programs: (name) => mayComeFrom([...packages, packageName ?? ""], name),
    };
  },
  // npx fetches whatever it does not find, so only a dependency that git saw go says anything.
  judge: ({ noun }) => (noun === "dependency" ? "unknown" : undefined),
};

export const deno: Toolchain = {
  manifest: /(?:^|\/)(?:deno\.jsonc?|package\.json)$/,
  format: "JSON",
  read(text) {
    const data = parseJson(text);
    return { names: [...keysAt(data, "tasks"), ...keysAt(data, "scripts")] };
  },
};
