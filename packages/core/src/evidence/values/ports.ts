import type { PortMention, Side } from "../../claims/code/ports.ts";
import { topicOf } from "../../claims/code/statements.ts";
import { unique } from "../../collections.ts";
import { wordsOf } from "../../parse/inline.ts";
import { folderOf, isWithin, joinPath, nameOf } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import { searchedCode } from "../searched-code.ts";
import type { Gathering } from "../source.ts";
import { declaredStack } from "../stack/manifests.ts";
import { codeFiles, isOwn } from "../words/code-files.ts";
import { withoutComments } from "../words/comments.ts";
import { type Sighting, wordAt } from "../words/sightings.ts";
import { exactly } from "../words/spelling.ts";
import { type NamedPort, namedPorts } from "./port-mentions.ts";

export interface ComparedPort {
  mention: PortMention;
  /** Where the repository has this port. */
  found?: Sighting | undefined;
  /** Or else the ports that it sets for that server. None, when nothing can be told. */
  others: Sighting[];
}

/** Where a project says which port its own server takes. */
const SETTINGS: [fileName: RegExp, port: RegExp, side?: Side][] = [
  [
    /^\.env\.(?:example|sample|template|dist|development)$/,
    /^(?:(?:APP|API|SERVER|HTTP|WEB)_)?PORT *= *["']?(\d{4,5})/dgm,
  ],
  [
    /^package\.json$/,
    /(?:--port[ =]|(?:dev|start) -p |\bPORT=)(?<=^\s{0,8}"(?:dev|start|serve)[^\n]{0,200}|[{,] ?"(?:dev|start|serve)[^"\n]{0,30}": ?"[^"\n]{0,200})(\d{4,5})/dgm,
  ],
  [/^(?:vite|astro|nuxt|webpack|rsbuild)\.config\.\w+$/, /\bport: *(\d{4,5})/dg, "client"],
  [/^launchSettings\.json$/, /(?<="applicationUrl": *"[^"\n]{0,200}):(\d{4,5})/dg, "server"],
  [/^application\.(?:properties|ya?ml)$/, /^server(?:\.|:\n +)port *[=:] *(\d{4,5})/dgm, "server"],
  [/^Dockerfile$/, /^EXPOSE +(\d{4,5})/dgm],
  [/^(?:docker-)?compose\.ya?ml$/, /(?<=\bbuild:(?:(?!\n {0,2}\w)[\s\S]){0,600}- ["']?)(\d{4,5})(?=:\d)/dg],
  [
    /^(?:main|server|app|index|config)\.(?:[cm]?[jt]s|py|go|rs)$/,
    /(?:\.listen\(|\bPORT\b[^\n]{0,40}?(?:\|\||\?\?) *["']?|\b(?:port|PORT) *[=:] *|Serve\(":)(\d{4,5})\b/dg,
    "server",
  ],
];

/** The ports that servers take when nothing sets one. */
const DEFAULTS: Record<string, string[]> = {
  3000: [
    "next",
    "nuxt",
    "reactscripts",
    "rails",
    "@docusaurus/core",
    "@remixrun/dev",
    "@rsbuild/core",
    "bun",
    "vercel",
  ],
  4000: ["phoenix", "jekyll"],
  4173: ["vite"],
  4200: ["@angular/core"],
  4321: ["astro"],
  5000: ["flask", "dotnet"],
  5173: ["vite"],
  7860: ["gradio"],
  8000: ["django", "fastapi", "uvicorn", "laravel/framework", "mkdocs", "gatsby"],
  8080: ["springboot", "webpackdevserver", "@vue/cliservice", "httpserver"],
  8081: ["expo", "reactnative"],
  8501: ["streamlit"],
  8787: ["wrangler"],
};

async function configuredPorts({ get, tree }: Gathering): Promise<Sighting[]> {
  const patternOf = (path: string): RegExp | undefined => SETTINGS.find(([name]) => name.test(nameOf(path)))?.[1];
  const texts = await readTexts(
    tree,
    (await get(codeFiles)).filter((path) => isOwn(path) && patternOf(path)),
  );
  return [...texts].flatMap(([path, text]) => {
    const pattern = patternOf(path);
    if (!pattern || text.search(pattern) === -1) return [];
    return [...withoutComments(path, text).matchAll(pattern)].flatMap((match) => {
      const port = wordsOf(match, 1);
      return port ? [{ path, text, start: port.start, end: port.end }] : [];
    });
  });
}

/** Whether a framework of the project would take this port, having no setting beside its manifest that moves it. */
async function isDefault(port: string, { get }: Gathering): Promise<boolean> {
  const [{ declared }, configured] = [await get(declaredStack), await get(configuredPorts)];
  const moved = configured.filter(({ path }) => /^package\.json$|\.config\.|^application\./.test(nameOf(path)));
  return (DEFAULTS[port] ?? [])
    .flatMap((key) => declared.get(key) ?? [])
    .some(({ manifest }) => !moved.some(({ path }) => isWithin(folderOf(manifest.path), path)));
}

/** Among more ports than these, nothing tells which one the statement should have had. */
const MAX_CANDIDATES = 2;

/** Whether a setting may be that of the server which the statement speaks of. */
function mayBeOf({ statement, side }: PortMention, { path }: Sighting): boolean {
  // A container's port says nothing of the server that a command starts outside it.
  if (/Dockerfile|compose/.test(nameOf(path)))
    return /docker|container/i.test(`${statement.text} ${topicOf(statement)}`);
  const setFor = SETTINGS.find(([name]) => name.test(nameOf(path)))?.[2];
  return !side || !setFor || side === setFor;
}

const ON_THE_HOST = /local|127\.0|\b(?:dev|development|run|start)\b/i;

async function compare({ mention, use }: NamedPort, gathering: Gathering): Promise<ComparedPort> {
  const { get, index } = gathering;
  const {
    port,
    places,
    statement: { file },
  } = mention;
  const folder = places.map((place) => joinPath(file.folder, place)).find((path) => index.isFolder(path));
  if (use.found && !folder) return { mention, found: use.found, others: [] };
  const configured = (await get(configuredPorts)).filter(({ path }) => isWithin(folder ?? file.folder, path));
  const found = configured.find((setting) => wordAt(setting) === port);
  const own = configured.filter((setting) => mayBeOf(mention, setting));
  if (found && own.includes(found)) return { mention, found, others: [] };
  // With no word of where it runs, the port that its container has is right too.
  if (
    found &&
    nameOf(found.path) === "Dockerfile" &&
    !ON_THE_HOST.test(`${mention.statement.text} ${topicOf(mention.statement)}`)
  )
    return { mention, others: [] };
  const isSetThere = use.found && isWithin(folder ?? "", use.found.path) && use.found.path !== found?.path;
  const isOneOfMany = !folder && unique(configured.map(wordAt)).length > MAX_CANDIDATES;
  // A line that has the configured port too gives this one for something else.
  const isSecond = own.some((setting) => exactly(wordAt(setting)).test(mention.statement.text));
  return { mention, others: isSetThere || isOneOfMany || isSecond || (await isDefault(port, gathering)) ? [] : own };
}

export async function comparedPorts(gathering: Gathering): Promise<ComparedPort[]> {
  const ports = await gathering.get(namedPorts);
  if (ports.length === 0 || !(await gathering.get(searchedCode)))
    return ports.map(({ mention }) => ({ mention, others: [] }));
  return Promise.all(ports.map((port) => compare(port, gathering)));
}
