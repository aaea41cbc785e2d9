import { groupBy, sum, unique } from "../collections.ts";
import { isWithin } from "../tree/paths.ts";
import { halves, type Section, sizeOf } from "./sections.ts";

/** How many of a section's nearest sections it is sure to be read with. */
const NEIGHBOURS = 4;
/** A word in more sections than this says little, and would make pairing quadratic. */
const MAX_SPREAD = 60;
/** Another project's section is sent only when it is this alike. */
const MIN_FOREIGN_LIKENESS = 0.2;
/** Keeps the packing of a very large pile linear. */
const MAX_CANDIDATES = 600;

/** Words in lower case, with compound names taken apart and plain endings dropped. */
export function termsOf(text: string): Set<string> {
  const words =
    text
      .replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")
      .toLowerCase()
      .match(/[\p{L}\p{N}]{3,}/gu) ?? [];
  return new Set(words.map((word) => word.replace(/(?<=...)(?:ing|ed|s)$/, "")));
}

function mayMeet({ source: a }: Section, { source: b, foreign }: Section): boolean {
  return foreign || isWithin(a.folder, b.folder) || isWithin(b.folder, a.folder);
}

/** Finds a section's nearest ones by the rare words that they share (the cosine of their TF-IDF vectors). */
function retrieverOf(sections: readonly Section[]): (section: Section) => Section[] {
  const terms = new Map(
    sections.map((section) => [section, [...termsOf([...section.headings.slice(-1), ...section.lines].join("\n"))]]),
  );
  const uses = [...terms].flatMap(([section, words]) => words.map((word) => ({ section, word })));
  const index = groupBy(uses, ({ word }) => word);
  const weightOf = (word: string): number => Math.log(1 + sections.length / (index.get(word)?.length ?? 1)) ** 2;
  const norms = new Map([...terms].map(([section, words]) => [section, Math.sqrt(sum(words.map(weightOf)))]));

  return (section) => {
    const shared = new Map<Section, number>();
    for (const word of terms.get(section) ?? []) {
      const users = index.get(word) ?? [];
      if (users.length > MAX_SPREAD) continue;
      for (const { section: other } of users) shared.set(other, (shared.get(other) ?? 0) + weightOf(word));
    }
    return [...shared]
      .map(([other, weight]) => ({ other, likeness: weight / ((norms.get(section) ?? 1) * (norms.get(other) ?? 1)) }))
      .filter(
        ({ other, likeness }) =>
          other !== section && mayMeet(section, other) && (!other.foreign || likeness >= MIN_FOREIGN_LIKENESS),
      )
      .sort((a, b) => b.likeness - a.likeness)
      .slice(0, NEIGHBOURS)
      .map(({ other }) => other);
  };
}

/** A section with its nearest ones, the nearest first. */
export type Circle = [Section, ...Section[]];

export function circlesOf(sections: readonly Section[]): Circle[] {
  const nearestTo = retrieverOf(sections);
  return sections.filter(({ foreign }) => !foreign).map((section) => [section, ...nearestTo(section)]);
}

/**
 * Packs circles into bundles of at most `size`. Each bundle takes the most urgent circles left, and among those the
 * ones that add least to what it already holds, so that related sections gather and few are sent twice.
 */
export function bundlesOf(circles: readonly Circle[], size: number): Circle[][] {
  const left = new Set(circles);
  const bundles: Circle[][] = [];
  while (left.size > 0) {
    const bundle: Circle[] = [];
    const held = new Set<Section>();
    let room = size;
    for (let next = nextCircle(left, held, Infinity); next; next = nextCircle(left, held, room)) {
      room -= sizeOf(next.filter((section) => !held.has(section)));
      for (const section of next) held.add(section);
      left.delete(next);
      bundle.push(next);
    }
    bundles.push(bundle);
  }
  return bundles;
}

function nextCircle(left: ReadonlySet<Circle>, held: ReadonlySet<Section>, room: number): Circle | undefined {
  let best: { circle: Circle; score: number } | undefined;
  let seen = 0;
  for (const circle of left) {
    if (++seen > MAX_CANDIDATES) break;
    const added = sizeOf(circle.filter((section) => !held.has(section)));
    if (added === 0) return circle;
    const score = 2 * circle[0].rank + added / sizeOf(circle);
    if (added <= room && score < (best?.score ?? Infinity)) best = { circle, score };
  }
  return best?.circle;
}

export function sectionsIn(bundle: readonly Circle[]): Section[] {
  return unique(bundle.flat());
}

/** A single circle is halved too, and each half keeps its centre. A pair cannot be. */
export function halveBundle(bundle: readonly Circle[]): Circle[][] {
  const [only] = bundle;
  if (bundle.length > 1 || !only) return halves(bundle);
  const [centre, ...others] = only;
  return others.length > 1 ? halves(others).map((half) => [[centre, ...half]]) : [];
}
