// Texts that make a careless pattern or loop go back over what it has read. Each takes a length in characters.

/** @type {(unit: string, head?: string, tail?: string) => (length: number) => string} */
const run =
  (unit, head = "", tail = "x") =>
  (length) =>
    head + unit.repeat(length / unit.length) + tail;

/** @type {(unit: (at: number) => string, head?: string) => (length: number) => string} */
const series =
  (unit, head = "") =>
  (length) => {
    let text = head;
    for (let at = 0; text.length < length; at += 1) text += unit(at);
    return text;
  };

/** A different word for each number. */
const word = (/** @type {number} */ at) =>
  `w${at.toString(26).replace(/\d/g, (digit) => "qrstuvwxyz".charAt(Number(digit)))}`;

const FENCE = "```sh\n";
const TABLE = "| Name | Path |\n|---|---|\n";

export const SHAPES = {
  letters: run("a", "Use "),
  capitals: run("A", "Use "),
  digits: run("1", "Use "),
  spaces: run(" ", "Use"),
  tabs: run("\t", "- Use"),
  indent: run(" "),
  "blank lines": run("\n", "Use"),
  backticks: run("`", "Use "),
  "open code spans": run("`a ``b "),
  brackets: run("["),
  "open links": run("[a]("),
  wikilinks: run("[[a"),
  parentheses: run("(", "Use "),
  braces: run("{a,", "Use `"),
  angles: run("<a"),
  quotes: run("\"a 'b "),
  stars: run("*", "a "),
  underscores: run("_", "a "),
  dots: run(".", "a"),
  hyphens: run("-", "a "),
  backslashes: run("\\", "a "),
  "dotted name": run("a.", "Use "),
  "hyphenated name": run("a-", "Use "),
  "snake name": run("a_", "Use "),
  "camel name": run("aB", "Use "),
  "long path": run("a/", "See "),
  "long version": run("1.", "Node "),
  "long address": run("a/", "See https://"),
  mentions: run("@a"),
  commas: run("a, ", "Use "),
  "one word again": run("never use the "),
  "secret names": run("token=sk-eyJ://"),
  "hidden characters": run("a\u200b"),
  "open comments": run("<!-- "),
  "spaces in a comment": run(" ", "<!-- pilecheck-ignore", "x -->"),
  ignores: run("<!-- pilecheck-ignore: why -->\nText.\n\n"),
  "nested quotes": run(">"),
  "nested bullets": run("- "),
  "nested lists": series((at) => `${"  ".repeat(at % 9)}- Use ${word(at)}.\n`),
  "one line of sentences": series((at) => `Use ${word(at)} for ${word(at + 1)}. `),
  "one sentence of paths": series((at) => `\`src/${word(at)}.ts\`, `, "Edit "),
  "one sentence of names": series((at) => `\`${word(at)}Fn()\` and `, "Call "),
  "one sentence of values": series((at) => `${word(at)} is ${at} ms on port ${3000 + (at % 999)} with Node 18, `),
  "one paragraph": series((at) => `Never edit \`src/${word(at)}.ts\` before ${word(at)} is built,\n`),
  "one rule again": run("- Always use pnpm to install.\n"),
  lacks: run("There is no test runner or linter yet.\n"),
  "one sentence of lacks": run("no tests, "),
  "counts and lines": series((at) => `- \`src/main.ts:${at}\` has ${at} lines, and \`src/\` ${at} files (planned)\n`),
  "opposed rules": run("- Use Redis.\n- Never use Redis.\n"),
  "one dead path again": run("- Edit `src/gone.ts`.\n"),
  "differing values": series((at) => `- The timeout is ${at} seconds.\n`),
  secrets: series((at) => `- password=${word(at)}Z9x8y7w6\n`),
  headings: series((at) => `## ${word(at)}\n\nSee [it](#${word(at)}x).\n\n`),
  "long heading": series((at) => (at === 0 ? `# ${"word ".repeat(200)}\n` : `- Use ${word(at)}.\n`)),
  tasks: series((at) => `- [${at % 2 ? "x" : " "}] Ship the ${word(at >> 1)} export\n`),
  "long table": series((at) => `| ${word(at)} | \`src/${word(at)}.ts\` |\n`, TABLE),
  "wide table": (/** @type {number} */ length) => ["|a", "|-", "|b"].map((cell) => cell.repeat(length / 6)).join("|\n"),
  fences: run("```\n"),
  "long script": series((at) => `cd ${word(at)} && npm run ${word(at)}\n`, FENCE),
  "long command": run("npm run a && ", FENCE),
  "spaces in a command": run(" ", `${FENCE}npm`),
  "long diagram": series((at) => `├── ${word(at)}.ts\n`, "```\nsrc/\n"),
  "open frontmatter": run("a: b\n", "---\n"),
  "long globs": run("{a,", "---\npaths: ", "\n---\nText."),
  "spaces in frontmatter": run(" ", "---\npaths: a", "b\n---\nText."),
};
