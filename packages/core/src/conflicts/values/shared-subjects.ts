import { groupBy } from "../../collections.ts";
import { inOneFile, type Position } from "../position.ts";
import { labelOf, sectionsOf } from "../scope/passages.ts";
import { bagOf, contentWords, stem } from "../words.ts";

/** A position whose topic is a kind of value, and the words by which its statement says of what. */
export interface Subjected extends Position {
  kind: string;
  subject: string[];
}

/** Each position looks at this many others, which keeps the cost in step with the pile. */
const MAX_CANDIDATES = 20;

function wordsAround({ statement, passage, subject }: Subjected): Set<string> {
  const around = [labelOf(statement.file), ...sectionsOf(statement).slice(-2), ...passage.introductions];
  return new Set([...subject, ...contentWords(around.join(" "))].map(stem));
}

/**
 * "Timeout" under the heading "Geocoder" is what another file calls "geocoder timeout". Gives each such position
 * once more, on the topic of the one that spells its subject out.
 */
export function underFullerSubjects<P extends Subjected>(positions: readonly P[]): P[] {
  const entries = positions.flatMap((position) =>
    position.subject.map((word) => ({ position, key: `${position.kind} ${stem(word)}` })),
  );
  const index = groupBy(entries, ({ key }) => key);
  return positions.flatMap((position) => {
    const around = wordsAround(position);
    const own = position.subject.map(stem);
    const fuller = [...around]
      .filter((word) => !own.includes(word))
      .flatMap((word) => index.get(`${position.kind} ${word}`)?.slice(0, MAX_CANDIDATES) ?? [])
      .map((entry) => entry.position)
      .find(
        (other) =>
          !inOneFile(position, other) &&
          other.subject.every((word) => around.has(stem(word))) &&
          bagOf([...other.subject, ...position.subject]) === bagOf(other.subject),
      );
    return fuller && fuller.topic !== position.topic ? [{ ...position, topic: fuller.topic, isFirm: false }] : [];
  });
}
