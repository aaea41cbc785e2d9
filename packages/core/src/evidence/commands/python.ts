import type { FileIndex } from "../../tree/file-index.ts";
import { keysAt, parseToml } from "../manifest-data.ts";
import { ANY_NAME, type Answer, type Toolchain } from "./toolchain.ts";

const SCRIPT_TABLES = [
  "project.scripts",
  "project.gui-scripts",
  "tool.poetry.scripts",
  "tool.pdm.scripts",
  "tool.poe.tasks",
];

/** For `python -m a.b`: only a package of the project's own can be known to lack a module. */
function judgeModule(name: string, index: FileIndex): Answer {
  const path = name.replaceAll(".", "/");
  if ([path, `${path}.py`].some((tail) => index.endingIn(tail).length > 0)) return "found";
  return name.includes(".") && index.endingIn(`${name.split(".")[0]}/__init__.py`).length > 0 ? "likely" : "unknown";
}

export const python: Toolchain = {
  manifest: /(?:^|\/)pyproject\.toml$/,
  format: "TOML",
  async read(text) {
    const data = await parseToml(text);
    const words = new Set(text.replace(/#.*/g, "").match(/\w[\w-]*/g));
    const hasIncludes = keysAt(data, "tool", "poe").some((key) => key.startsWith("include"));
    return {
      names: SCRIPT_TABLES.flatMap((table) => keysAt(data, ...table.split("."))),
      programs: (name) => name.startsWith("python") || words.has(name),
      ...(hasIncludes && { mayHave: ANY_NAME }),
    };
  },
  judge({ noun, name }, manifests, index) {
    if (noun === "module") return judgeModule(name, index);
    // `uv run` takes any program on the PATH, and Poe may keep its tasks in a file of their own.
    return noun === "task" && manifests.some(({ text }) => text.includes("[tool.poe")) ? "absent" : "unknown";
  },
};
