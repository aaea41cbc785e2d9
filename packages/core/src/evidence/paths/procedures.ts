import type { PathReference } from "../../claims/claim.ts";
import { statementsOfToday } from "../../claims/code/statements.ts";
import { doubtAbout } from "../../claims/existence.ts";
import { codeSpans } from "../../parse/inline.ts";
import type { Statement } from "../../parse/statement.ts";
import { shift } from "../../text/span.ts";
import type { FileIndex } from "../../tree/file-index.ts";
import type { Gathering } from "../source.ts";
import type { LookUp } from "./look-ups.ts";

/** How a command, a skill or a subagent is named, and where a project keeps each. */
const NAMINGS: { shape: RegExp; places: string[] }[] = [
  { shape: /^\/([a-z][\w:-]{2,60})(?= |$)/, places: [".claude/commands/*.md", ".claude/skills/*/SKILL.md"] },
  { shape: /^@?([a-z\d]+(?:-[a-z\d]+)+)$/, places: [".claude/agents/*.md"] },
];

/** Beside a method of HTTP, `/tides` is a route. */
const ROUTE = /\b(?:GET|POST|PUT|PATCH|DELETE)\b/;

/** Another agent's folder may have it, and a command often lives on as a skill. */
function isKeptSomewhere(name: string, index: FileIndex): boolean {
  const stems = [name.replace(/.*:/, ""), name.replaceAll(":", "-")];
  return stems.some((stem) =>
    ["", ".md", ".toml", ".prompt.md", ".agent.md"].some((ending) => index.named(stem + ending).length > 0),
  );
}

function lookUpsIn(statement: Statement, index: FileIndex): LookUp[] {
  const isTitled = statement.kind === "heading" && statement.text.startsWith("/");
  return (isTitled ? [{ text: statement.text, start: 0 }] : codeSpans(statement.text)).flatMap(({ text, start }) =>
    NAMINGS.flatMap(({ shape, places }) => {
      const [words = "", name] = shape.exec(text) ?? [];
      const span = shift({ start, end: start + words.length }, statement.start);
      // The phases of a routine are titled as those of a plan are.
      if (!name || isKeptSomewhere(name, index) || doubtAbout(statement, span, "planned")) return [];
      const readings = places.map((place) => ({ base: "", path: place.replace("*", name.replaceAll(":", "/")) }));
      const path = readings[0]?.path ?? "";
      const reference: PathReference = { type: "path", statement, span, path, form: "code", bases: [] };
      return { reference, readings, status: "absent" as const, matches: [] };
    }),
  );
}

/** The files that would define the commands, skills and subagents which the pile names, where the project has none. */
export function absentProcedures({ facts, index }: Gathering): LookUp[] {
  return statementsOfToday(facts)
    .filter(({ kind, file, text }) => kind !== "code" && file.origin === "project" && !ROUTE.test(text))
    .flatMap((statement) => lookUpsIn(statement, index));
}
