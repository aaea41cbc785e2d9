import { keysAt, parseToml, tableAt, textsOf } from "../manifest-data.ts";
import type { Toolchain } from "./toolchain.ts";

/** Where Cargo finds targets that no manifest lists. */
const FOLDERS: Record<string, string> = { binary: "bin", example: "examples", test: "tests", bench: "benches" };

export const cargo: Toolchain = {
  manifest: /(?:^|\/)(?:Cargo\.toml|\.cargo\/config(?:\.toml)?)$/,
  format: "TOML",
  async read(text) {
    const data = await parseToml(text);
    const targets = ["bin", "example", "test", "bench"].flatMap((kind) => Object.values(tableAt(data, kind)));
    const names = [tableAt(data, "package"), ...targets].flatMap((target) => textsOf(tableAt(target).name));
    // `-p` also takes the name of a dependency.
    const dependencies = [...keysAt(data, "dependencies"), ...keysAt(data, "workspace", "dependencies")];
    return { names: [...names, ...keysAt(data, "alias")], mayHave: (name) => dependencies.includes(name) };
  },
  judge({ noun, name }, _manifests, index) {
    if (noun === "alias") return "unknown";
    const paths = [`${name}.rs`, `${name}/main.rs`].map((file) => `${FOLDERS[noun]}/${file}`);
    return paths.some((path) => index.endingIn(path).length > 0) ? "found" : "absent";
  },
};

export const features: Toolchain = {
  manifest: /(?:^|\/)Cargo\.toml$/,
  format: "TOML",
  async read(text) {
    const data = await parseToml(text);
    // An optional dependency is a feature too.
    const scopes = [data, ...Object.values(tableAt(data, "target"))];
    const dependencies = scopes.flatMap((scope) => keysAt(scope, "dependencies"));
    return { names: keysAt(data, "features"), mayHave: (name) => name === "default" || dependencies.includes(name) };
  },
  definition: /= *\[/,
};
