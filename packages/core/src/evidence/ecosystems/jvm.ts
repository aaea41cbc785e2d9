import { parseToml, tableAt, textOf } from "../manifest-data.ts";
import { atLeast, type Ecosystem, type Entry, scan, versionFile } from "./ecosystem.ts";

const JAVA_LEVEL =
  /(?:JavaVersion\.VERSION_|JavaLanguageVersion\.of\(|jvmToolchain\(|JvmTarget\.JVM_|(?:source|target)Compatibility *= *["']?|<(?:maven\.compiler\.(?:source|release)|java\.version|release)>)(?:1[._])?(?<version>\d+)/g;

/** Puts the value of a variable that the same file sets in place of its name. */
function resolved(entries: Entry[], text: string, assignment: RegExp): Entry[] {
  const values = new Map(scan(text, "pin", assignment).map(({ name, version }) => [name, version]));
  return entries.map((found) => {
    const version = found.version ?? "";
    return /^\d/.test(version) ? found : { ...found, version: values.get(version.replace(/[${}]/g, "")) };
  });
}

const ASSIGNMENT = /\b(?<name>\w{1,60}) {0,40}= *["'](?<version>\d[\w.-]*)["']/g;

function readGradle(text: string): Entry[] {
  const libraries = scan(text, "dependency", /["'][\w.-]+:(?<name>[\w.-]+)(?::(?<version>[\w.${}-]+))?["']/g);
  return [
    ...atLeast(scan(text, "floor", JAVA_LEVEL, "java")),
    ...scan(text, "dependency", /\bid[( ]["'](?<name>[\w.-]+)["']\)? version ["'](?<version>\d[^"']*)/g),
    ...scan(
      text,
      "dependency",
      /(?:kotlin\("[\w.]+"\)|kotlin\.\w+["']\)?) version ["'](?<version>\d[^"']*)/g,
      "kotlin",
    ),
    ...resolved(libraries, text, ASSIGNMENT),
  ];
}

async function readCatalog(text: string): Promise<Entry[]> {
  const catalog = await parseToml(text);
  return [
    ...Object.entries(tableAt(catalog, "versions")).map(
      ([name, version]): Entry => ({ role: "dependency", name, version: textOf(version) }),
    ),
    ...Object.keys(tableAt(catalog, "libraries")).map((name): Entry => ({ role: "dependency", name })),
  ];
}

function readPom(text: string): Entry[] {
  const artifact = /<artifactId>(?<name>[^<]+)<\/artifactId>(?:\s*<version>(?<version>[^<]+))?/g;
  return [
    ...atLeast(scan(text, "floor", JAVA_LEVEL, "java")),
    // A property such as `jackson.version` holds for a family of artifacts.
    ...scan(text, "dependency", /<(?!java\.)(?<name>[\w-]+)\.version>(?<version>\d[^<]*)/g),
    ...resolved(scan(text, "dependency", artifact), text, /<(?<name>[\w.-]+)>(?<version>\d[^<]*)</g),
  ];
}

const SCALA_VERSION = /scalaVersion *:= *"?(?<version>[\w.]+)/g;
/** A library is built for several: `val scala3 = "3.3.8"`, or each of a list. */
const CROSS_VERSION =
  /"(?<=\b(?:val [Ss]cala_?\d\w{0,4}|crossScalaVersions) *:?= *[^\n=]{0,120}")(?<version>[23]\.\d+\.\d+)"/g;

function readSbt(text: string): Entry[] {
  const libraries = scan(text, "dependency", /" *%{1,3} *"(?<name>[\w.-]+)" *% *"?(?<version>[\w.-]+)/g);
  const compilers = [SCALA_VERSION, CROSS_VERSION].flatMap((pattern) => scan(text, "pin", pattern, "scala"));
  return resolved([...libraries, ...compilers], text, ASSIGNMENT);
}

export const jvm: Ecosystem = {
  id: "JVM",
  readers: [
    [/\.gradle(?:\.kts)?$/, readGradle],
    [/\.versions\.toml$/, readCatalog],
    [/^pom\.xml$/, readPom],
    [/\.sbt$/, readSbt],
    [/^build\.properties$/, (text) => scan(text, "pin", /^sbt\.version *= *(?<version>\S+)/gm, "sbt")],
    [/^gradle-wrapper\.properties$/, (text) => scan(text, "pin", /gradle-(?<version>\d[\d.]*)-/g, "gradle")],
    [/^\.java-version$/, versionFile("java")],
  ],
};
