import { isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import { CHECKS } from "../checks/index.ts";
import { uniqueBy } from "../collections.ts";
import { printable } from "../text/printable.ts";
import { renderJson } from "./json.ts";
import { KIND_WORDING } from "./kinds.ts";
import { placeOf, repositoryPath, sentencesOf } from "./places.ts";
import type { CodeReceipt, Finding, PileReceipt, Report } from "./types.ts";

const LEVELS = { red: "error", yellow: "warning", info: "note" };

/** In a SARIF message, square brackets make links and braces are placeholders. */
function plain(text: string): string {
  return printable(text)
    .replace(/[\\[\]]/g, "\\$&")
    .replace(/[{}]/g, "$&$&");
}

function artifactOf(file: string, folder: string): object {
  const encoded = (path: string): string => path.split("/").map(encodeURIComponent).join("/");
  const path = repositoryPath(file, folder);
  if (path !== undefined) return { uri: encoded(path) || "." };
  return isAbsolute(file) ? { uri: pathToFileURL(file).href } : { uri: encoded(file.slice(2)), uriBaseId: "HOME" };
}

function locationOf(receipt: PileReceipt | CodeReceipt, folder: string): object {
  const { file, line, column, endLine, endColumn, quote } = receipt;
  const region = line === undefined ? undefined : { startLine: line, startColumn: column, endLine, endColumn };
  return { physicalLocation: { artifactLocation: artifactOf(file, folder), region }, message: { text: plain(quote) } };
}

function resultOf(finding: Finding, folder: string): object {
  const inFiles = finding.receipts.filter((receipt) => receipt.source !== "git");
  const related = inFiles.slice(1);
  const links = related.map((receipt, at) => `[${plain(placeOf(receipt))}](${at + 1})`);
  const sentences = [...sentencesOf(finding).map(plain), ...(links.length > 0 ? [`See ${links.join(", ")}`] : [])];
  return {
    ruleId: finding.check,
    level: LEVELS[finding.severity],
    message: { text: `${sentences.join(". ")}.` },
    locations: inFiles.slice(0, 1).map((receipt) => locationOf(receipt, folder)),
    relatedLocations: related.map((receipt, at) => ({ id: at + 1, ...locationOf(receipt, folder) })),
    // GitHub tells alerts apart by this key alone.
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
  };
}

function ruleOf({ check: id, kind }: Finding): object {
  const { label, meaning } = KIND_WORDING[kind];
  const { finds = `${label}: ${meaning}.`, why = "" } = CHECKS.find((check) => check.id === id) ?? {};
  const text = `${finds} ${why}`.trim();
  return {
    id,
    shortDescription: { text: finds },
    fullDescription: { text },
    help: { text },
    properties: { tags: [kind] },
  };
}

/** SARIF 2.1.0, as GitHub's code scanning reads it. `folder` is the project's place in its repository. */
export function renderSarif(report: Report, { folder, version }: { folder: string; version: string }): string {
  const findings = report.findings.filter(({ shadow }) => !shadow);
  const rules = uniqueBy(findings, ({ check }) => check).map(ruleOf);
  const toolExecutionNotifications = report.skipped.map(({ what, why }) => ({
    level: "note",
    message: { text: plain(`Not checked: ${what} (${why})`) },
  }));
  const run = {
    tool: { driver: { name: "pilecheck", version, rules } },
    invocations: [{ executionSuccessful: report.status === "ok", toolExecutionNotifications }],
    columnKind: "utf16CodeUnits",
    results: findings.map((finding) => resultOf(finding, folder)),
  };
  return renderJson({ $schema: "https://json.schemastore.org/sarif-2.1.0.json", version: "2.1.0", runs: [run] });
}
