import { isTestFile } from "../../claims/references/path-shapes.ts";
import { groupBy } from "../../collections.ts";
import { memoizeText } from "../../text/memoize-text.ts";
import { folderOf, nameOf } from "../../tree/paths.ts";
import type { Gathering } from "../source.ts";

// Whatever is not listed here counts as code, so that a language unknown to us still keeps its names alive.
const PROSE = /\.(?:mdc?|mdx|markdown|rst|adoc|org|txt|log|patch|diff|bak|orig|old|backup|[a-z]+rules)$/i;
const TEXT_THAT_IS_CODE = /(?:^|\/)(?:CMakeLists|requirements[^/]*|requirements\/[^/]+)\.txt$/;
const DATA =
  /\.(?:png|jpe?g|gif|webp|avif|ico|icns|svg|bmp|tiff?|psd|pdf|docx?|xlsx?|pptx?|zip|t?gz|bz2|xz|zst|7z|tar|jar|aar|class|wasm|so|dll|exe|dylib|[ao]|bin|dat|pyc|woff2?|[ot]tf|eot|mp[34]|mov|webm|wav|ogg|flac|glb|db|sqlite3?|parquet|onnx|pt|pkl|np[yz]|h5|gguf|safetensors|[ct]sv|jsonl|map|snap|lockb?|sum|min\.(?:js|css)|tsbuildinfo)$|[.-]lock\.(?:json|yaml)$/i;
const DOCUMENT = /^(?:LICENSE|CHANGELOG|NOTICE|AUTHORS|README)$/;
/** Lists of patterns and words, which are copied from a template and name tools that the project never had. */
const LIST = /^\.(?:\w+ignore|gitattributes|cspell\.\w+)$/;
/** What an agent's tools write about the code, and never bring up to date. */
const NOTES =
  /(?:^|\/)(?:\.claude\/index\.json$|\.taskmaster\/(?:tasks|reports)\/|repomix-output\.\w+$|\.claude\/settings\.local\.json$)/;
const INSTALLED = /(?:^|\/)(?:node_modules|\.yarn|site-packages)\//;

const SAMPLE = /(?:^|\/)(?:examples?|samples?|demos?|docs?|archived?)\//i;
const FIXTURE = /(?:^|[/_.-])_*(?:fixtures?|templates?|test[_-]?data|vendor|third[_-]?party)_*(?:[_-][^/]*)?\//i;
const TEST_FOLDER = /(?:^|\/)(?:_*(?:tests?|specs?|e2e|mocks?)_*\/|test_)/;

const isOwnFolder = memoizeText((folder) => ![SAMPLE, FIXTURE, TEST_FOLDER].some((kind) => kind.test(`${folder}/`)));

export function isCode(path: string): boolean {
  const name = nameOf(path);
  if (INSTALLED.test(path) || NOTES.test(path) || DATA.test(name) || DOCUMENT.test(name) || LIST.test(name))
    return false;
  return !PROSE.test(name) || TEXT_THAT_IS_CODE.test(path);
}

/** Code that shows how the project is used, and that nothing forces to keep up with it. */
export function isSample(path: string): boolean {
  return SAMPLE.test(path);
}

/** Code that lies in the project, and is some other's: installed, copied, or there to be shown or tried on. */
export function isBorrowed(path: string): boolean {
  return [INSTALLED, SAMPLE, FIXTURE].some((kind) => kind.test(path));
}

export function isTest(path: string): boolean {
  return isTestFile(path) || TEST_FOLDER.test(path);
}

const NOT_WRITTEN_HERE =
  /(?:^|\/)(?:_*generated_*|vendor|third[_-]?party|dist|\.next|\.vite\w*|\.?venv)\/|\.(?:common|bundle|umd|global|esm)(?:\.\w+)?\.js$|(?:^|\/)(?:\.claude\/settings[^/]*|opencode\.jsonc?|(?:auto-imports|components)\.d\.ts)$/;

/** What a tool keeps in its own folder, and the cases that a program is tried on. */
const RECORDS =
  /(?:^|\/)(?:\.\w[^/]*|evals?|_*fixtures_*|test[_-]?data)\/.*\.json$|(?:^|\/)\.\w[^/]*\/(?:sessions?|logs?)\//;

/** Pages about the project, which quote any names. */
const HELP_PAGE = /(?:^|\/)(?:help|manual|javadoc|apidocs?|site|_site)\/.*\.html?$/i;

/** Whether a word that left this file left the project. Bundles, copied libraries and an agent's permissions hold others' words. */
export function isWitness(path: string): boolean {
  return isCode(path) && !isSample(path) && ![NOT_WRITTEN_HERE, RECORDS, HELP_PAGE].some((kind) => kind.test(path));
}

/** Part of what the project ships or is built with, and so fit to speak for it. */
export function isOwn(path: string): boolean {
  return isOwnFolder(folderOf(path)) && !isTestFile(path);
}

/** The project's code and configuration, its own first. A local `.env` holds secrets, and is never read. */
export async function codeFiles({ index, facts }: Gathering): Promise<string[]> {
  const leftOut = new Set([...facts.files.filter(({ text }) => text).map(({ path }) => path), ...index.links]);
  const code = index.files.filter((path) => isCode(path) && !leftOut.has(path) && !isLocalSecrets(path));
  const groups = groupBy(code, isOwn);
  return [...(groups.get(true) ?? []), ...(groups.get(false) ?? [])];
}

function isLocalSecrets(path: string): boolean {
  return /(?:^|\/)\.env(?:\.\w+)?\.local$|(?:^|\/)\.env$/.test(path);
}
