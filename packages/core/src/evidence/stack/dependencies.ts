import type { DependencyMention } from "../../claims/code/dependencies.ts";
import { sectionOf, topicOf } from "../../claims/code/statements.ts";
import { toolKey } from "../../claims/code/tool-names.ts";
import { isWithin, segmentsOf } from "../../tree/paths.ts";
import { searchedCode } from "../searched-code.ts";
import type { Gathering } from "../source.ts";
import { isOwn } from "../words/code-files.ts";
import { type NamedDependency, namedDependencies, rivalOf } from "./dependency-mentions.ts";
import { type Declared, declaredStack, lockedStack, type Manifest } from "./manifests.ts";

export type DependencyStatus =
  | { is: "declared"; declared: Declared }
  | { is: "replaced"; rival: Declared; job: string }
  /** A doubtful one may be in use all the same, so that only git can show it to be gone. */
  | { is: "missing"; manifest: Manifest; isDoubtful: boolean }
  | { is: "unknown" };

export interface JudgedDependency {
  key: string;
  mention: DependencyMention;
  status: DependencyStatus;
}

const NO_LANGUAGE = ["containers", "version managers"];

/** Source files that show an ecosystem to be in use with no manifest. */
const SOURCES: Record<string, RegExp> = {
  JavaScript: /\.(?:[cm]?[jt]sx?|html)$/,
  Python: /\.py$/,
  Ruby: /\.rb$/,
  PHP: /\.php$/,
  Go: /\.go$/,
  Rust: /\.rs$/,
  ".NET": /\.cs$/,
  JVM: /\.(?:java|kt|scala)$/,
};

/** The packages that no manifest declares, no code uses, and no file is named after. */
export async function absentDependencies({ get, index }: Gathering): Promise<NamedDependency[]> {
  const undeclared = (await get(namedDependencies)).filter(({ declared }) => !declared);
  if (undeclared.length === 0 || !(await get(searchedCode))) return [];
  const { manifests } = await get(declaredStack);
  if (manifests.some(({ path, entries }) => !entries && isOwn(path))) return [];
  const fileNames = new Set(
    segmentsOf(index.files.filter((path) => !/\.mdc?$/.test(path))).map((name) =>
      toolKey(/^\.?([^.]*?)(?:rc|config)?(?:\.|$)/.exec(name)?.[1] ?? ""),
    ),
  );
  return undeclared.filter(
    ({ key, uses }) => !fileNames.has(key) && !uses.some(({ found, respelled }) => found ?? respelled),
  );
}

/** A statement that names the tool in use knows of it, and names the other as a contrast. */
function namesRival({ statement }: DependencyMention, rival: Declared): boolean {
  return (statement.text.match(/[A-Za-z]+(?:\.js)?/g) ?? []).some((word) => toolKey(word) === toolKey(rival.name));
}

export async function judgedDependencies({ get, index }: Gathering): Promise<JudgedDependency[]> {
  const named = await get(namedDependencies);
  if (named.length === 0) return [];
  const [stack, absent] = [await get(declaredStack), await get(absentDependencies)];
  const manifests = stack.manifests
    .filter(
      ({ path, ecosystem, entries = [] }) =>
        isOwn(path) && !NO_LANGUAGE.includes(ecosystem) && (entries.length > 0 || path.endsWith("go.mod")),
    )
    .toSorted((a, b) => a.path.length - b.path.length);

  /** The manifest that would have it: that of its ecosystem, or of the other entries of its list. */
  function expectedIn({ form, tools: [tool], statement }: DependencyMention): Manifest | undefined {
    if (form === "called") return manifests[0];
    if (tool) {
      const own = manifests.filter(
        ({ ecosystem, entries = [] }) =>
          ecosystem === tool.ecosystem && entries.some(({ role }) => role === "dependency"),
      );
      const near = own.find(({ path }) => isWithin(statement.file.folder, path)) ?? own[0];
      return near ?? (index.files.some((path) => SOURCES[tool.ecosystem]?.test(path)) ? undefined : manifests[0]);
    }
    const listed = named.filter(({ mentions }) =>
      mentions.some((other) => sectionOf(other.statement) === sectionOf(statement)),
    );
    const declared = listed.flatMap((other) => other.declared ?? []);
    return declared.length * 2 >= listed.length ? declared[0]?.manifest : undefined;
  }

  const locked = absent.length > 0 ? (await get(lockedStack)).declared : undefined;
  const informed = new Set(
    named.flatMap(({ declared, mentions }) => (declared ? mentions : [])).map(({ statement }) => statement.file),
  );

  /** Another package brings it, or it belongs to a part in another language, which lives in another repository. */
  function isDoubtful(key: string, { tools: [tool], statement }: DependencyMention, manifest: Manifest): boolean {
    const isOfPart = informed.has(statement.file) || /(?:back|front)-?end/i.test(topicOf(statement));
    const isOtherPart = tool !== undefined && tool.ecosystem !== manifest.ecosystem && isOfPart;
    return isOtherPart || locked?.has(key) === true;
  }

  function statusOf(dependency: NamedDependency, mention: DependencyMention): DependencyStatus {
    if (dependency.declared) return { is: "declared", declared: dependency.declared };
    if (!absent.includes(dependency)) return { is: "unknown" };
    const replaced = rivalOf(mention, stack);
    if (replaced) return namesRival(mention, replaced.rival) ? { is: "unknown" } : { is: "replaced", ...replaced };
    const manifest = expectedIn(mention);
    return manifest
      ? { is: "missing", manifest, isDoubtful: isDoubtful(dependency.key, mention, manifest) }
      : { is: "unknown" };
  }
  return named.flatMap((dependency) =>
    dependency.mentions.map((mention) => ({ key: dependency.key, mention, status: statusOf(dependency, mention) })),
  );
}
