import { describe, expect, test } from "vitest";
import { CODE, PILE, SETTINGS } from "../support/faulty-pile.ts";
import { reportOf } from "../support/pile.ts";

const mapTexts = (files, change) =>
  Object.fromEntries(Object.entries(files).map(([path, text]) => [path, change(text)]));

async function verdicts(changes = {}) {
  const { findings, skipped } = await reportOf({ ...CODE, ...SETTINGS, ...PILE, ...changes });
  const lines = findings.map(({ fingerprint, severity, check, receipts }) => {
    return `${check} ${severity} ${fingerprint} ${receipts.map(({ file }) => file)}`;
  });
  return { findings: lines.sort(), skipped };
}

const clean = await verdicts();

const WINDOWS_BYTES = { "’": "\x92", "“": "\x93", "”": "\x94", "•": "\x95" };
const windows1252 = (text) =>
  Buffer.from(
    text.replace(/[’“”•]/g, (sign) => WINDOWS_BYTES[sign]),
    "latin1",
  );
const curly = (text) => text.replaceAll("'", "’").replace(/(?<!: |- )"(\w+)"/g, "“$1”");

/** Leaves the frontmatter, which is YAML, as it is. */
const inBody = (pattern, replacement) => (text) => {
  const [head] = /^(?:---\n.*?---\n)?/s.exec(text);
  return head + text.slice(head.length).replace(pattern, replacement);
};
const bullets = (sign) => inBody(/^( *)- /gm, (_, indent) => `${indent && "    "}${sign} `);
const dates = (spelling) => (text) =>
  text.replace(/2026-(\d\d)-(\d\d)/g, (_, month, day) => spelling(day, month, month === "04" ? "April" : "May"));

const ANY_FILE = {
  CRLF: (text) => text.replaceAll("\n", "\r\n"),
  CR: (text) => text.replaceAll("\n", "\r"),
  "a byte order mark": (text) => `\ufeff${text}`,
  "two byte order marks": (text) => `\ufeff\ufeff${text}`,
  "UTF-16 LE": (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  "UTF-16 BE": (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  "UTF-16 LE with no mark": (text) => Buffer.from(text, "utf16le"),
  "UTF-16 BE with no mark": (text) => Buffer.from(text, "utf16le").swap16(),
  "Windows-1252": windows1252,
  "trailing spaces": (text) => text.replaceAll("\n", " \n"),
  "no final line end": (text) => text.trimEnd(),
};

const MARKDOWN = {
  tabs: inBody(/^( *)- /gm, (_, indent) => `${indent && "\t"}-\t`),
  "tabs between words": inBody(/(?<=\w) (?=\w)/g, "\t"),
  "non-breaking spaces": inBody(/ /g, "\u00a0"),
  "curly quotes": curly,
  "curly quotes and bullets in Windows-1252": (text) => windows1252(bullets("•")(curly(text))),
  "decomposed accents": (text) => text.normalize("NFD"),
  ...Object.fromEntries([..."*+•◦▪‣●·–—", "1.", "1)"].map((sign) => [`${sign} for a bullet`, bullets(sign)])),
  "setext headings": inBody(/^(##?) (.*)/gm, (_, level, title) => `${title}\n${level === "#" ? "===" : "---"}`),
  "closed headings": inBody(/^(##?) (.*)/gm, "$1 $2 $1"),
  "tilde fences": (text) => text.replaceAll("```", "~~~"),
  "a last fence left open": (text) => text.replace(/```\n$/, ""),
  "an earlier fence left open": (text) => text.replace("## Layout", "```sh\necho hello\n\n## Layout"),
  "empty frontmatter": (text) => (text.startsWith("---") ? text : `---\n---\n${text}`),
  "frontmatter that is not YAML": (text) => (text.startsWith("---") ? text : `---\ntitle: [a: "b\n\t}\n---\n${text}`),
  "frontmatter left open": (text) => (text.startsWith("---") ? text : `---\ntitle: Notes\n\n${text}`),
  "May 27, 2026": dates((day, _, name) => `${name} ${Number(day)}, 2026`),
  "Wed, 27th of May 2026": dates((day, _, name) => `Wed, ${Number(day)}th of ${name} 2026`),
  "27-May-2026": dates((day, _, name) => `${day}-${name.slice(0, 3)}-2026`),
  "2026/05/27": dates((day, month) => `2026/${month}/${day}`),
  "27.05.2026": dates((day, month) => `${day}.${month}.2026`),
  "2026年5月27日": dates((day, month) => `2026年${Number(month)}月${Number(day)}日`),
  "2026-05-27T09:30:00Z": dates((day, month) => `2026-${month}-${day}T09:30:00Z`),
  "backslashes in paths": inBody(/\b(?:src|docs)\/[\p{L}/]+\.\w+/gu, (path) => path.replaceAll("/", "\\")),
};

const JSON_FORMS = {
  comments: (text) => `// Ours.\n${text.replace("{", "{ /* all of it */")}`,
  "trailing commas": (text) => text.replace(/(?<=["\]}])(?=\n *[\]}])/g, ","),
};

test("the clean pile trips checks of most kinds", () => {
  expect(new Set(clean.findings.map((line) => line.split(" ")[0])).size).toBeGreaterThanOrEqual(18);
});

describe.each([
  ["every file", ANY_FILE, { ...CODE, ...SETTINGS, ...PILE }],
  ["the pile", MARKDOWN, PILE],
  ["one file of the pile", MARKDOWN, { "AGENTS.md": PILE["AGENTS.md"], "NOW.md": PILE["NOW.md"] }],
  ["JSON", JSON_FORMS, { ...SETTINGS, "package.json": CODE["package.json"] }],
])("findings and fingerprints are the same when %s is saved with", (_files, forms, files) => {
  test.each(Object.entries(forms))("%s", async (_form, change) => {
    expect(await verdicts(mapTexts(files, change))).toEqual(clean);
  });
});

test("a file whose name is stored with decomposed accents is the file that the pile names", async () => {
  const { "src/café.ts": text, ...others } = CODE;
  const files = { ...others, ...SETTINGS, ...PILE, ["src/café.ts".normalize("NFD")]: text };
  const fingerprints = (await reportOf(files)).findings.map(({ fingerprint }) => fingerprint);
  expect(fingerprints.sort()).toEqual(clean.findings.map((line) => line.split(" ")[2]).sort());
});

test.each(["my rules (copy 2)", "правила", "規則", "règles".normalize("NFD"), "[draft] #1"])(
  "a rule in a file named %s is audited like any other",
  async (name) => {
    const [plain, odd] = await Promise.all(
      ["plain", name].map((stem) => reportOf({ ...CODE, [`.claude/rules/${stem}.md`]: "Edit `src/boot.ts`." })),
    );
    const told = ({ findings }, stem) => JSON.stringify(findings).replaceAll(stem, "NAME");
    expect(told(odd, name)).toBe(told(plain, "plain"));
    expect(told(odd, name)).toContain(".claude/rules/NAME.md");
  },
);
