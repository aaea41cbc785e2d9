import { captures } from "../../text/captures.ts";
import { parseYaml } from "../../text/yaml.ts";
import { keysAt, parseToml, tableAt, textsOf } from "../manifest-data.ts";
import { parseJson } from "./parsers.ts";
import { ANY_NAME, type Toolchain } from "./toolchain.ts";

export const just: Toolchain = {
  manifest: /(?:^|\/)(?:\.?justfile|[^/]+\.just)$/i,
  format: "a justfile",
  read(text) {
    const modules = captures(text, /^mod\?? +([\w-]+)/gm);
    return {
      names: [
        ...captures(text, /^alias +([\w-]+)|^@?([\w-]+)(?: [^\n:]*)?:(?!=)/gm),

        ...modules,
      ],
      includes: captures(text, /^import\?? +['"]([^'"\n]+)/gm).map((path) => ({ path, prefix: "" })),
      mayHave: (name) => modules.includes(name.split("::")[0] ?? ""),
    };
  },
};

/** The keys of a table of tasks, with the aliases that each declares. */
function withAliases(tasks: Record<string, unknown>, field: string): string[] {
  return Object.entries(tasks).flatMap(([name, task]) => [name, ...textsOf(tableAt(task)[field])]);
}

export const task: Toolchain = {
  manifest: /(?:^|\/)taskfile(?:\.dist)?\.ya?ml$/i,
  format: "YAML",
  async read(text) {
    const data = await parseYaml(text);
    const names = withAliases(tableAt(data, "tasks"), "aliases");
    const included = Object.entries(tableAt(data, "includes")).flatMap(([space, entry]) => {
      const { taskfile = entry, flatten, aliases } = tableAt(entry);
      const prefixes = flatten ? [""] : [space, ...textsOf(aliases)].map((name) => `${name}:`);
      return textsOf(taskfile).flatMap((path) => prefixes.map((prefix) => ({ path, prefix })));
    });
    const stems = names.filter((name) => name.includes("*")).map((name) => name.split("*")[0] ?? "");
    return {
      names: [...names, ...keysAt(data, "includes")],
      includes: included,
      mayHave: (name) => stems.some((stem) => name.startsWith(stem)),
    };
  },
};

const MISE_TASK_FILE = /(?:^|\/)\.?mise[-/]tasks\/(.+?)(?:\/_default)?(?:\.\w+)?$/;

export const mise: Toolchain = {
  manifest: /(?:^|\/)(?:\.?mise(?:\.\w+)?|\.?mise\/config(?:\.\w+)?)\.toml$|(?:^|\/)\.?mise[-/]tasks\//,
  format: "TOML",
  async read(text, path) {
    const name = MISE_TASK_FILE.exec(path)?.[1]?.replaceAll("/", ":");
    if (name) return { names: [name, ...captures(text, /MISE\]? +alias *= *\[?"([^"\n]+)/g)] };
    const data = await parseToml(text);
    const hasIncludes = keysAt(data, "task_config").includes("includes");
    return { names: withAliases(tableAt(data, "tasks"), "alias"), ...(hasIncludes && { mayHave: ANY_NAME }) };
  },
  // In a monorepo, `:check` is the task of the package at hand. The user's own configuration may define tasks too.
  judge: ({ name }, manifests) =>
    name.startsWith(":") && manifests.some(({ names }) => names.includes(name.slice(1))) ? "found" : "likely",
};

export const vscode: Toolchain = {
  manifest: /(?:^|\/)\.vscode\/tasks\.json$/,
  format: "JSON",
  read: (text) => ({
    names: Object.values(tableAt(parseJson(text), "tasks")).flatMap((entry) => textsOf(tableAt(entry).label)),
  }),
  // Extensions supply tasks such as "npm: build".
  judge: ({ name }) => (name.includes(": ") ? "unknown" : "likely"),
};

export const compose: Toolchain = {
  manifest: /(?:^|\/)[^/]*compose[^/]*\.ya?ml$/,
  format: "YAML",
  read: () => ({ names: ["docker compose"] }),
  judge: ({ statement }, _manifests, index) =>
    statement.file.role === "instruction" && !index.isIgnored("docker-compose.yml") ? "likely" : "unknown",
};

const DEFAULT_COMPOSE_FILE = /(?:^|\/)(?:docker-)?compose\.ya?ml$/;

export const services: Toolchain = {
  manifest: compose.manifest,
  format: "YAML",
  async read(text) {
    const data = await parseYaml(text);
    const names = keysAt(data, "services");
    return { names, ...((keysAt(data).includes("include") || names.includes("<<")) && { mayHave: ANY_NAME }) };
  },
  // A file that is not committed may add services, or stand in for the default one.
  judge: (_reference, manifests) =>
    manifests.some(({ path }) => DEFAULT_COMPOSE_FILE.test(path)) ? "likely" : "unknown",
};
