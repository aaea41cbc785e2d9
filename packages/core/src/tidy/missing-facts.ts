import { appending } from "../edits/plan.ts";
import { generatorOf } from "../edits/validate.ts";
import { type PileFile, speaksForProject } from "../pile/pile.ts";
import { readTexts, type Tree } from "../tree/tree.ts";
import { type Proposal, propose } from "./proposal.ts";

interface Gap {
  fact: string;
  reason: string;
  evidence: string;
  /** What the pile would say if it had the fact. */
  mention: RegExp;
}

type Texts = ReadonlyMap<string, string>;

/** Only those that an agent would not guess. */
const LOCKFILES: Record<string, string> = {
  "pnpm-lock.yaml": "pnpm",
  "yarn.lock": "yarn",
  "bun.lock": "bun",
  "uv.lock": "uv",
  "poetry.lock": "poetry",
};
const COMPOSE_FILES = ["compose.yaml", "compose.yml", "docker-compose.yml", "docker-compose.yaml"];
const SERVICE =
  /^[ \t]+image:[ \t]*["']?(?:[\w.-]+\/){0,3}(postgres|mysql|mariadb|redis|valkey|mongo|rabbitmq|kafka|elasticsearch|minio)\b.*/gm;
const TEST_COMMAND =
  /\b(?:npm|pnpm|yarn|bun|make|just|cargo|go|turbo|nx|task|mvn|gradlew?|dotnet|mix)\b[^\n`]{0,60}\btest|\b(?:pytest|vitest|jest|rspec)\b/;

function lockfileOf(texts: Texts): [path: string, manager: string] | undefined {
  const [only, other] = [...Object.keys(LOCKFILES), "package-lock.json"].filter((path) => texts.has(path));
  const manager = only && !other && LOCKFILES[only];
  return manager ? [only, manager] : undefined;
}

function packageManager(texts: Texts): Gap[] {
  const [path, manager] = lockfileOf(texts) ?? [];
  if (!manager) return [];
  const reason = "The pile does not name the package manager, and another would write a second lockfile.";
  return [
    {
      fact: `Use ${manager} for packages.`,
      reason,
      evidence: `${path} exists`,
      mention: new RegExp(`\\b${manager}\\b`, "i"),
    },
  ];
}

function testCommand(texts: Texts): Gap[] {
  const script = /"test"\s*:\s*"(?!echo)(?:[^"\\\n]|\\.)*"/.exec(
    /"scripts"\s*:[\s\S]*/.exec(texts.get("package.json") ?? "")?.[0] ?? "",
  );
  const target = /^test:.*/m.exec(texts.get("Makefile") ?? "");
  const runner = ["pnpm", "yarn", "bun"].find((name) => name === lockfileOf(texts)?.[1]) ?? "npm";
  const [command, evidence] = script
    ? [`${runner} run test`, `package.json: ${script[0]}`]
    : ["make test", target && `Makefile: ${target[0]}`];
  const reason = "The pile does not say how to run the tests.";
  return evidence ? [{ fact: `Run the tests with \`${command}\`.`, reason, evidence, mention: TEST_COMMAND }] : [];
}

function services(texts: Texts): Gap[] {
  const path = COMPOSE_FILES.find((name) => texts.has(name)) ?? "";
  return [...(texts.get(path) ?? "").matchAll(SERVICE)].map(([line, name]) => ({
    fact: `Start ${name} with \`docker compose up\`.`,
    reason: `The pile does not mention ${name}, and an agent would take its absence for a bug.`,
    evidence: `${path}: ${line.trim()}`,
    mention: new RegExp(`\\b${name}|\\bdocker[ -]compose\\b`, "i"),
  }));
}

/** The project's own file that most agents load at start. */
function homeFor(files: readonly PileFile[]): PileFile | undefined {
  const isWritable = (file: PileFile): boolean =>
    !generatorOf({ path: file.path, before: file.text, changes: [appending(file, "")] });
  return files
    .filter(
      ({ origin, role, loading, path }) =>
        origin === "project" && role === "instruction" && loading === "start" && !/\/|\.local\./.test(path),
    )
    .filter((file) => isWritable(file) && (file.text !== "" || file.bytes === 0))
    .sort((a, b) => b.agents.length - a.agents.length)[0];
}

/** The few facts that the pile lacks and an agent would trip over. */
export async function missingFacts(files: readonly PileFile[], tree: Tree): Promise<Proposal[]> {
  const wanted = [
    ...Object.keys(LOCKFILES),
    "package-lock.json",
    "package.json",
    "Makefile",
    "AGENTS.md",
    ...COMPOSE_FILES,
  ];
  const texts = await readTexts(tree, wanted);
  const home = homeFor(files);
  if (!home && texts.has("AGENTS.md")) return [];
  return [packageManager, testCommand, services]
    .flatMap((find) => find(texts))
    .filter(({ mention }) => !files.some((file) => speaksForProject(file) && mention.test(file.text)))
    .map(({ fact, reason, evidence }) => {
      const change = appending(home ?? { path: "AGENTS.md", text: "" }, `- ${fact}`);
      const proposal = propose(change, { operation: "add", reason, evidence });
      return home ? proposal : { ...proposal, patch: { ...proposal.patch, before: null } };
    });
}
