import { type Figure, figuresOf } from "../../claims/code/figures.ts";
import { groupBy, unique } from "../../collections.ts";
import { readTexts } from "../../tree/tree.ts";
import type { Gathering } from "../source.ts";
import { type Birth, type Compared, oldTextsOf, withBirths } from "./births.ts";
import { countsIn, MEASURES } from "./measures.ts";
import { describedPaths, keptUp } from "./subjects.ts";

/** A figure, with the file or folder that stands nearest before it. */
export interface StatedFigure extends Figure {
  path: string;
}

export interface OutgrownFigure extends StatedFigure {
  birth: Birth;
  was: number;
  is: number;
}

const MIN_LINES_OFF = 50;

function fits({ number, isLeast, isRough, noun }: Figure, count: number): boolean {
  const slack = isRough || isLeast ? 0.2 : noun === "lines" ? 0.05 : 0;
  return Math.abs(count - number) <= number * slack;
}

/** Figures drift with every commit. Only one that gives a wrong idea is worth an edit. */
function misleads({ number, isLeast, isRough, noun }: Figure, count: number): boolean {
  if (isLeast && count >= number) return false;
  const [low, high] = [Math.min(number, count), Math.max(number, count)];
  if (noun === "lines" && high - low < MIN_LINES_OFF) return false;
  return high >= low * (noun === "lines" || isRough || isLeast ? 1.5 : 1.25);
}

async function statedFigures({ get }: Gathering): Promise<StatedFigure[]> {
  const byStatement = groupBy(await get(describedPaths), ({ reference }) => reference.statement);
  return [...byStatement].flatMap(([statement, subjects]) =>
    figuresOf(statement).map((figure) => {
      const { path } = subjects.findLast(({ reference }) => reference.span.end <= figure.span.start) ?? subjects[0];
      return { ...figure, path };
    }),
  );
}

async function ofFiles(stated: readonly StatedFigure[], gathering: Gathering): Promise<OutgrownFigure[]> {
  const measured = stated.filter(({ noun }) => MEASURES.has(noun));
  const measure = ({ noun }: Figure, text?: string): number | undefined =>
    text === undefined ? undefined : MEASURES.get(noun)?.(text);
  const texts = await readTexts(gathering.tree, unique(measured.map(({ path }) => path)));
  const off = measured.flatMap((figure) => {
    const is = measure(figure, texts.get(figure.path));
    return is !== undefined && misleads(figure, is) ? { ...figure, is } : [];
  });
  const born = await withBirths(off, gathering);
  const oldText = await oldTextsOf(born, gathering);
  return born.flatMap((figure) => {
    const was = measure(figure, oldText(figure.birth, figure.path));
    return was !== undefined && fits(figure, was) ? { ...figure, was } : [];
  });
}

/** The way of counting that gave the figure when it was written is the one that was meant. */
async function ofFolders(stated: readonly StatedFigure[], gathering: Gathering): Promise<OutgrownFigure[]> {
  const { files } = gathering.index;
  const off = stated
    .filter(({ noun }) => noun !== "lines")
    .map((figure) => ({ ...figure, counts: countsIn(figure.path, files) }))
    .filter((figure) => !figure.counts.some((count) => fits(figure, count)));
  return (await withBirths(off, gathering)).flatMap(({ counts, ...figure }) => {
    const ways = countsIn(figure.path, figure.birth.filesAmong(files))
      .map((was, way) => ({ was, is: counts[way] ?? was }))
      .filter(({ was }) => fits(figure, was));
    return ways[0] && ways.every(({ is }) => misleads(figure, is)) ? { ...figure, ...ways[0] } : [];
  });
}

export async function outgrownFigures(gathering: Gathering): Promise<Compared<StatedFigure, OutgrownFigure>> {
  const stated = keptUp(await statedFigures(gathering), "counts", gathering);
  if (!gathering.history) return { overtaken: [], untold: stated };
  const isFolder = groupBy(stated, ({ path }) => gathering.index.isFolder(path));
  const each = [ofFiles(isFolder.get(false) ?? [], gathering), ofFolders(isFolder.get(true) ?? [], gathering)];
  return { overtaken: (await Promise.all(each)).flat(), untold: [] };
}
