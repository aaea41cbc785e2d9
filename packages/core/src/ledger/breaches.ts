import type { Facts } from "../checks/check.ts";
import { entityResolver } from "../claims/entities.ts";
import { claimsOf } from "../claims/extract.ts";
import { groupBy } from "../collections.ts";
import { opposes } from "../conflicts/disputes.ts";
import { MATTERS } from "../conflicts/matters.ts";
import type { Matter, Position } from "../conflicts/position.ts";
import { currentOf, passagesOf } from "../conflicts/scope/passages.ts";
import { applyTogether } from "../conflicts/scope/reach.ts";
import { settingsDiffer } from "../conflicts/scope/settings.ts";
import { documentOf } from "../parse/document.ts";
import type { Statement } from "../parse/statement.ts";
import { type PileFile, speaksForProject } from "../pile/pile.ts";
import { overlaps, type Span } from "../text/span.ts";
import { type LedgerEntry, plainWords } from "./entry.ts";

export interface Words {
  statement: Statement;
  span: Span;
}

/** A position of an entry, and the positions of others on its topic. */
interface Meeting {
  matter: Matter;
  own: Position;
  others: Position[];
}

/** Fewer words, such as one item of a list, take their meaning from what they stand under. */
const MIN_REPEATED_WORDS = 3;

/** Words before a claim that leave it asserted. Any others might deny it. */
const OPENER =
  /^(?:(?:also|note|remember|reminder|important|fyi|(?:it )?turns out|(?:i|we) (?:found|learned))(?: that)? )+/;

function gistOf(text: string): string {
  return plainWords(text).replace(OPENER, "");
}

/** An entry is read as a one-line instruction, so that the readers of conflicts understand it. */
function asFile({ claim, folder }: LedgerEntry): PileFile {
  const traits = { origin: "project", role: "instruction", loading: "start", isProcedure: false } as const;
  return { ...traits, path: "ledger", folder, text: claim, bytes: claim.length, links: [], agents: [], imports: [] };
}

function withFiles(facts: Facts, files: PileFile[]): Facts {
  const resolve = entityResolver(facts.config.aliases);
  return {
    ...facts,
    files: [...facts.files, ...files],
    statements: [...facts.statements, ...files.flatMap((file) => documentOf(file).statements)],
    assertions: [...facts.assertions, ...files.flatMap((file) => claimsOf(file, resolve).assertions)],
  };
}

function meetingsOf(facts: Facts, entries: ReadonlyMap<PileFile, LedgerEntry>): Meeting[] {
  const passages = passagesOf(facts);
  const isRuledOn = ({ statement: { file }, span }: Position): boolean => {
    const entry = entries.get(file);
    if (!entry?.about) return entry !== undefined;
    const start = entry.claim.indexOf(entry.about);
    return overlaps(span, { start, end: start + entry.about.length });
  };
  return MATTERS.flatMap((matter) =>
    [...groupBy(matter.read(passages, facts), ({ topic }) => topic).values()].flatMap((positions) =>
      positions.filter(isRuledOn).map((own) => ({
        matter,
        own,
        others: positions.filter(({ statement }) => statement.file !== own.statement.file),
      })),
    ),
  );
}

function opponents(meetings: readonly Meeting[]): Words[] {
  return meetings.flatMap(({ matter, own, others }) => others.filter((other) => opposes(matter, other, own)));
}

/** A claim of several parts may be refuted for any one, so only a statement that holds them all revives it. */
function followers(meetings: readonly Meeting[]): Words[] {
  const [first = [], ...rest] = meetings.map(({ matter, own, others }) =>
    others.filter(
      (other) =>
        other.stance === own.stance && other.object === own.object && !settingsDiffer(other, own, matter.exceptions),
    ),
  );
  return first.filter(({ statement }) => rest.every((held) => held.some((other) => other.statement === statement)));
}

/** For each entry, oldest first, the words of the pile that contradict it if confirmed, or say it again if refuted. */
export function breachesOf(pile: Facts, ledger: readonly LedgerEntry[]): { entry: LedgerEntry; words: Words[] }[] {
  if (ledger.length === 0) return [];
  const entries = new Map(ledger.map((entry) => [asFile(entry), entry]));
  const facts = withFiles(pile, [...entries.keys()]);
  const meetings = groupBy(meetingsOf(facts, entries), ({ own }) => own.statement.file);
  const byWords = groupBy(currentOf(passagesOf(facts)), ({ statement }) => gistOf(statement.text));
  const repeats = (claim: string): Words[] =>
    claim.split(" ").length < MIN_REPEATED_WORDS
      ? []
      : (byWords.get(claim) ?? []).map(({ statement }) => ({ statement, span: statement }));

  return [...entries].flatMap(([file, entry], at) => {
    const met = meetings.get(file) ?? [];
    const against =
      entry.verdict === "confirmed" ? opponents(met) : [...followers(met), ...repeats(gistOf(entry.claim))];
    const near = against.filter(({ statement }) => applyTogether(statement.file, file));
    const isOverruled = near.some(({ statement }) => {
      const other = entries.get(statement.file);
      return other?.verdict === "confirmed" && ledger.includes(other, at + 1);
    });
    const words = near.filter(({ statement }) => !entries.has(statement.file) && speaksForProject(statement.file));
    return isOverruled ? [] : { entry, words };
  });
}
