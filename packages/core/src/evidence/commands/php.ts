import { keysAt, tableAt, textsOf } from "../manifest-data.ts";
import { parseJson } from "./parsers.ts";
import type { Toolchain } from "./toolchain.ts";

export const composer: Toolchain = {
  manifest: /(?:^|\/)composer\.json$/,
  format: "JSON",
  read(text) {
    const data = parseJson(text);
    const aliases = Object.values(tableAt(data, "scripts-aliases")).flatMap(textsOf);
    const plugins = keysAt(data, "config", "allow-plugins");
    return {
      names: [...keysAt(data, "scripts"), ...aliases],
      programs: (name) => plugins.some((plugin) => plugin.includes(name.split(":")[0] ?? name)),
    };
  },
};
