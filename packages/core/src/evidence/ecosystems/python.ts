import { parseToml, tableAt, textOf } from "../manifest-data.ts";
import {
  compatibleRange,
  type Ecosystem,
  type Entry,
  entry,
  scan,
  tomlLockfile,
  versionFile,
  withCompatibleRanges,
} from "./ecosystem.ts";

const REQUIREMENT = /^(?<name>[A-Za-z][\w.-]*)(?:\[[^\]\n]*\])? *\(?(?<version>[<>=~!][^;#)\\\n]*(?<! ))?/gm;

function readRequirements(text: string): Entry[] {
  return withCompatibleRanges(scan(text, "dependency", REQUIREMENT));
}

/** Poetry and Pipenv give each package a key. */
function keyed(table: unknown): Entry[] {
  return Object.entries(tableAt(table)).map(([name, value]) => {
    const version = textOf(value) ?? textOf(tableAt(value).version);
    return {
      name,
      version,
      range: version && compatibleRange(version),
      role: name === "python" ? "floor" : "dependency",
    };
  });
}

async function readProject(text: string): Promise<Entry[]> {
  const manifest = await parseToml(text);
  const [project, poetry] = [tableAt(manifest, "project"), tableAt(manifest, "tool", "poetry")];
  const lists = [
    project.dependencies,
    ...Object.values(tableAt(project, "optional-dependencies")),
    ...Object.values(tableAt(manifest, "dependency-groups")),
    tableAt(manifest, "tool", "uv")["dev-dependencies"],
    tableAt(manifest, "build-system").requires,
  ];
  const groups = Object.values(tableAt(poetry, "group")).map((group) => tableAt(group, "dependencies"));
  return [
    ...entry("own", project.name ?? poetry.name, project.version ?? poetry.version ?? ""),
    ...withCompatibleRanges(entry("floor", "python", project["requires-python"])),
    ...readRequirements(
      lists
        .flat()
        .flatMap((item) => textOf(item) ?? [])
        .join("\n"),
    ),
    ...[poetry.dependencies, poetry["dev-dependencies"], ...groups].flatMap(keyed),
    // A tool with settings here is in use, wherever it is installed from.
    ...Object.keys(tableAt(manifest, "tool")).map((name): Entry => ({ name, role: "dependency" })),
  ];
}

async function readPipfile(text: string): Promise<Entry[]> {
  const { packages, "dev-packages": development } = await parseToml(text);
  return [packages, development].flatMap(keyed);
}

function readSetup(text: string): Entry[] {
  return withCompatibleRanges([
    ...scan(text, "floor", /python_requires *= *["']?(?<version>[^"'\n]+)/g, "python"),
    ...scan(
      text,
      "dependency",
      /(?:["']|^ +)(?<name>[A-Za-z][\w.-]{1,60})(?<version>[<>=~]=[\d.,<>= ]*\d)?(?:["']|$)/gm,
    ),
  ]);
}

export const python: Ecosystem = {
  id: "Python",
  readers: [
    [/^pyproject\.toml$/, readProject],
    [/^Pipfile$/, readPipfile],
    [/requirements.*\.(?:txt|in)$/, readRequirements],
    [/^setup\.(?:py|cfg)$/, readSetup],
    [/^\.python-version$/, versionFile("python")],
  ],
  lockfiles: [[/^(?:uv|poetry|pdm)\.lock$/, tomlLockfile]],
};
