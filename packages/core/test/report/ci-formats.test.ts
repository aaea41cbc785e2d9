import { createRequire } from "node:module";
import Ajv from "ajv";
import MarkdownIt from "markdown-it";
import { expect, test } from "vitest";
import { renderGithub } from "../../src/report/github.ts";
import { renderMarkdown } from "../../src/report/markdown.ts";
import { renderSarif } from "../../src/report/sarif.ts";
import { sandbox } from "../support/disk.ts";

const require = createRequire(import.meta.url);
const ajv = new Ajv({ schemaId: "auto", format: "full" }).addMetaSchema(
  require("ajv/lib/refs/json-schema-draft-04.json"),
);
const isSarif = ajv.compile(require("@microsoft/jest-sarif/lib/schemas/sarif-2.1.0-rtm.5.json"));

const PLACE = { folder: "apps/my shop", version: "1.2.3" };
const AWKWARD = "100% ``` <img src=x> @someone [a](b) {0}\n::error::planted\u001b[2J";

const report = await sandbox({
  "CLAUDE.md": "# Rules\n\nRun `npm run ship` first.\n",
  "package.json": '{ "scripts": { "build": "tsc" } }',
}).audit();
const [finding] = report.findings;
const at = (file, more = {}) => ({ ...finding, receipts: [{ ...finding.receipts[0], file, ...more }] });
const reportOf = (...findings) => ({ ...report, findings });

test("SARIF validates against the 2.1.0 schema, wherever a finding lies", () => {
  const others = [at("~/.claude/CLAUDE.md"), at("/etc/CLAUDE.md"), at("a#é.md", { quote: AWKWARD })];
  const log = JSON.parse(renderSarif(reportOf(finding, ...others, { ...finding, shadow: true }), PLACE));
  isSarif(log);
  expect(isSarif.errors).toBeNull();
  const { results, tool } = log.runs[0];
  expect(results.map(({ locations }) => locations[0].physicalLocation.artifactLocation.uri)).toEqual([
    "apps/my%20shop/CLAUDE.md",
    ".claude/CLAUDE.md",
    "file:///etc/CLAUDE.md",
    "apps/my%20shop/a%23%C3%A9.md",
  ]);
  expect(results[0]).toMatchObject({
    ruleId: "missing-script",
    level: "error",
    locations: [{ physicalLocation: { region: { startLine: 3, endLine: 3 } } }],
    relatedLocations: [{ id: 1, physicalLocation: { artifactLocation: { uri: "apps/my%20shop/package.json" } } }],
    partialFingerprints: { primaryLocationLineHash: finding.fingerprint },
  });
  expect(tool.driver.rules.map(({ id }) => id)).toEqual(["missing-script"]);
  expect(isSarif(JSON.parse(renderSarif(reportOf(), PLACE)))).toBe(true);
  results[0].level = "red";
  expect(isSarif(log)).toBe(false);
});

test("an annotation is one command, whatever the pile says", () => {
  const lines = renderGithub(reportOf(at("a,b:c.md", { quote: AWKWARD }), at("~/x.md")), PLACE).split("\n");
  expect(lines.filter((line) => line.startsWith("::"))).toEqual([
    expect.stringMatching(/^::error file=apps\/my shop\/a%2Cb%3Ac\.md,line=3,endLine=3,col=\d+,.*100%25 .*\\u001b/),
    expect.stringMatching(/^::error title=pilecheck%3A missing-script::/),
  ]);
});

test("the pile's text is never markup in the summary, which fits a comment", () => {
  const awkward = { ...at("CLAUDE.md", { quote: AWKWARD }), message: AWKWARD };
  const html = new MarkdownIt({ html: true }).render(renderMarkdown(reportOf(awkward)));
  expect(html).toContain("&lt;img src=x&gt;");
  expect(html.replace(/<pre>[\s\S]*?<\/pre>/g, "")).not.toMatch(/img|someone|<a /);
  const long = renderMarkdown(reportOf(...Array(2000).fill(awkward)));
  expect(long.length).toBeLessThan(65_536);
  expect(long).toMatch(/^## pilecheck: 2000 red[\s\S]*And \d+ more/);
});
