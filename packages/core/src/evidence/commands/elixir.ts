import { captures } from "../../text/captures.ts";
import type { Toolchain } from "./toolchain.ts";

/** `Mix.Tasks.ShopWeb.Seed` is `shop_web.seed`. */
function taskNameOf(module: string): string {
  return module.replace(/(?<=[a-z\d])(?=[A-Z])|(?<=[A-Z])(?=[A-Z][a-z])/g, "_").toLowerCase();
}

export const mix: Toolchain = {
  manifest: /(?:^|\/)(?:mix\.exs|(?:mix|tasks)\/.*\.ex)$/,
  format: "Elixir",
  read(text) {
    const aliases = /defp? aliases\b[\s\S]*|aliases: \[[\s\S]*/.exec(text)?.[0] ?? "";
    const modules = captures(text, /defmodule Mix\.Tasks\.([\w.]+)/g);
    return {
      names: [...captures(aliases, /(?:"([\w.-]+)"|\b(\w+)): /g), ...modules.map(taskNameOf)],
      packageName: /\bapp: :(\w+)/.exec(text)?.[1],
    };
  },
  // Any dependency may supply a task, but not under the application's own name.
  judge: ({ name }, manifests) =>
    manifests.some(({ packageName }) => name.startsWith(`${packageName}.`)) ? "likely" : "unknown",
};
