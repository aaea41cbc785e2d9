import type { Check } from "../checks/check.ts";
import { groupBy } from "../collections.ts";
import type { FileMap } from "../tree/map-tree.ts";
import { KIND_WORDING, KINDS } from "./kinds.ts";

const MAX_SHOWN_LENGTH = 400;

function contentOf(content: FileMap[string]): string {
  if (typeof content !== "string") return "link" in content ? `(a link to ${content.link})` : "(binary)";
  if (content.length <= MAX_SHOWN_LENGTH) return content;
  return `${content.slice(0, 60)}… (${content.split("\n").length} lines, ${content.length} characters)`;
}

function exampleOf(files: FileMap): string {
  const shown = Object.entries(files).map(([path, content]) => `── ${path}\n${contentOf(content)}`.trimEnd());
  return ["````text", ...shown, "````"].join("\n");
}

export function explainCheck({ id, level = "on", finds, why, example }: Check): string {
  const about = `${finds} ${why}${level === "on" ? "" : ` Its level is \`${level}\` by default.`}`;
  const settings = example.userSettings
    ? [`With the user's settings \`${JSON.stringify(example.userSettings)}\`:`]
    : [];
  return [
    `### ${id}`,
    about,
    ...settings,
    ...(example.ledger ?? []).map(({ verdict, claim }) => `With "${claim}" ${verdict} in the ledger:`),
    ...(example.earlier ? ["After a commit of:", exampleOf(example.earlier)] : []),
    "Reported:",
    exampleOf(example.flagged),
    "Not reported:",
    exampleOf(example.clean),
  ].join("\n\n");
}

export function renderChecksPage(checks: readonly Check[]): string {
  const byKind = groupBy(checks, ({ kind }) => kind);
  const sections = KINDS.flatMap((kind) => {
    const own = byKind.get(kind);
    return own ? [`## \`${kind}\`: ${KIND_WORDING[kind].meaning}`, ...own.map(explainCheck)] : [];
  });
  const intro =
    "This page is generated from the checks' definitions, and the tests run every example.\n" +
    "[Configuration](configuration.md) says how to set a check's level or silence one finding.";
  return `${["# Checks", intro, ...sections].join("\n\n")}\n`;
}
