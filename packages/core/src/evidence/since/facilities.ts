import { type Lack, lacksOf } from "../../claims/code/lacks.ts";
import { topicOf } from "../../claims/code/statements.ts";
import { unique } from "../../collections.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import { isWithin, joinPath } from "../../tree/paths.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { isBorrowed } from "../words/code-files.ts";
import { type Birth, type Compared, oldTextsOf, withBirths } from "./births.ts";
import { SIGNS, type Sign } from "./facility-signs.ts";
import { descriptionsOf, keptUp } from "./subjects.ts";

/** A lack, with the folder that it is said of. */
export interface PlacedLack extends Lack {
  folder: string;
}

export interface FilledLack extends PlacedLack {
  birth: Birth;
  /** The files that show the facility today. */
  signs: [string, ...string[]];
}

const MAX_READ = 20;
/** A sentence has these as words, whatever folders there are. */
const NO_PART = /^(?:tests?|testing|src|lib|docs?|scripts?|config|build|tools?|code|source|project|ci|e2e)$/;

/** "Backend: no tests" says nothing of the rest. */
function partOf({ statement }: Lack, index: FileIndex): string {
  const { file, text, headings } = statement;
  const words =
    [text, topicOf(statement), ...headings.slice(1)]
      .join(" ")
      .toLowerCase()
      .match(/[\w-]{2,40}/g) ?? [];
  const parts = words.filter((word) => !NO_PART.test(word));
  const places = parts.flatMap((word) => ["", "apps", "packages"].map((parent) => joinPath(file.folder, parent, word)));
  return places.find((path) => index.isFolder(path)) ?? file.folder;
}

async function ifFilled(lack: PlacedLack & { birth: Birth }, gathering: Gathering): Promise<FilledLack[]> {
  const { facility, folder, birth } = lack;
  const signOf = (path: string): Sign | undefined =>
    isWithin(folder, path) && !isBorrowed(path) ? SIGNS[facility].find((sign) => sign.path.test(path)) : undefined;
  const shows = (path: string, text = ""): boolean => text.search(signOf(path)?.text ?? /^/) !== -1;
  const { files } = gathering.index;
  const today = files.filter(signOf).slice(0, MAX_READ);
  const earlier = birth.filesAmong(files).filter(signOf);
  if (today.length === 0 || earlier.length > MAX_READ) return [];
  const texts = await readTexts(gathering.tree, unique([...today, ...earlier]));
  const oldText = await oldTextsOf(
    earlier.map((path) => ({ birth, path })),
    gathering,
  );
  // What was there already is not what the writer meant.
  if (earlier.some((path) => shows(path, oldText(birth, path) ?? texts.get(path)))) return [];
  const [first, ...others] = today.filter((path) => shows(path, texts.get(path)));
  return first ? [{ ...lack, signs: [first, ...others] }] : [];
}

export async function filledLacks(gathering: Gathering): Promise<Compared<PlacedLack, FilledLack>> {
  const { facts, index, history } = gathering;
  const lacks = keptUp([...descriptionsOf(facts)].flatMap(lacksOf), "claims of what the project lacks", gathering).map(
    (lack) => ({ ...lack, folder: partOf(lack, index) }),
  );
  if (!history) return { overtaken: [], untold: lacks };
  const overtaken: FilledLack[] = [];
  // One at a time, since each may start a process.
  for (const lack of await withBirths(lacks, gathering)) overtaken.push(...(await ifFilled(lack, gathering)));
  return { overtaken, untold: [] };
}
