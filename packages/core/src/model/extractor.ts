import { type ExtractedClaim, extractorPrompt } from "@pilecheck/prompts/extractor";
import type { Assertion } from "../claims/claim.ts";
import type { EntityResolver } from "../claims/entities.ts";
import { compareText, groupBy, unique } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import { isAccount } from "../parse/statement.ts";
import { overlaps } from "../text/span.ts";
import { locate } from "./quotes.ts";
import { halves, inFileOrder, pack, type Section } from "./sections.ts";
import type { Task } from "./task.ts";

const PACK_SIZE = 48_000;
const MAX_NAMES = 60;

export interface Extracted {
  /** Missing when the words are real but make no lasting claim, as in a dated entry. */
  assertion?: Assertion;
  model: string;
}

/** The names that several files set in code, the most widespread first. */
function sharedNames(sections: readonly Section[]): string[] {
  const uses = sections.flatMap(({ file, lines }) =>
    [...lines.join("\n").matchAll(/`([A-Za-z][\w-]{2,40})`/g)].map(([, name = ""]) => ({ name, file })),
  );
  return [...groupBy(uses, ({ name }) => name)]
    .map(([name, each]) => ({ name, files: unique(each.map(({ file }) => file)).length }))
    .filter(({ files }) => files > 1)
    .sort((a, b) => b.files - a.files || compareText(a.name, b.name))
    .map(({ name }) => name);
}

function verified(
  claim: ExtractedClaim,
  sections: readonly Section[],
  resolve: EntityResolver,
): Pick<Extracted, "assertion"> | undefined {
  const found = locate(claim, sections);
  if (!found) return undefined;
  const { passage, span } = found;
  const { predicate, stance } = claim;
  const statement = documentOf(passage.source).statements.find((each) => overlaps(each, span));
  if (!statement || isAccount(statement) || !claim.object.trim()) return {};
  // A path or a version is held against the code as it stands, so it must be the file's own words.
  const isLiteral = predicate === "lives-in" || predicate === "has-version";
  if (isLiteral && !statement.text.includes(claim.object)) return undefined;
  const names = [claim.subject, predicate === "uses" || predicate === "depends-on" ? claim.object : ""].flatMap(
    (text) => {
      const start = statement.start + statement.text.indexOf(text);
      return text && start >= statement.start ? { text, start, end: start + text.length } : [];
    },
  );
  const [subject, scope] = [resolve(claim.subject), resolve(claim.scope)];
  const object = isLiteral ? claim.object : resolve(claim.object);
  return { assertion: { statement, span, predicate, subject, object, scope, stance, mode: "observation", names } };
}

/** Long files are read by section, and small notes together. */
export function extractorTasks(
  all: readonly Section[],
  declaredNames: readonly string[],
  resolve: EntityResolver,
): Task<{ claims: ExtractedClaim[] }, Extracted>[] {
  const lasting = all.filter(({ source, foreign }) => !foreign && source.role !== "log" && !source.isProcedure);
  const known = unique([...declaredNames, ...sharedNames(lasting)]);
  const taskOf = (sections: Section[]): Task<{ claims: ExtractedClaim[] }, Extracted> => {
    // Only names that the pack mentions, so that an edit to another file leaves this prompt as it was.
    const text = sections
      .flatMap(({ lines }) => lines)
      .join("\n")
      .toLowerCase();
    const names = known.filter((name) => declaredNames.includes(name) || text.includes(name.toLowerCase()));
    return {
      rank: sections[0]?.rank ?? 0,
      files: unique(sections.map(({ file }) => file)),
      prompt: extractorPrompt(sections.toSorted(inFileOrder), names.slice(0, MAX_NAMES).sort()),
      verify: ({ claims }, { name }) =>
        claims.map((claim) => verified(claim, sections, resolve)).map((item) => item && { ...item, model: name }),
      canHalve: sections.length > 1,
      halve: () => halves(sections).map(taskOf),
    };
  };
  return pack(lasting, PACK_SIZE).map(taskOf);
}
