import { inventProject } from "./project.mjs";

/**
 * @typedef {object} Pile
 * @property {number} size
 * @property {string} unit
 * @property {(size: number) => { files: Record<string, string>, memory: Record<string, string> }} invent
 * @property {(files: { bytes: number }[]) => number} sizeRead From the report's list of files.
 */

/** @type {(count: number) => { files: Record<string, string>, notes: [name: string, body: string][] }} */
function withoutFrontmatter(count) {
  const { files, memory } = inventProject(count);
  const notes = Object.entries(memory).filter(([name]) => name !== "MEMORY.md");
  return { files, notes: notes.map(([name, text]) => [name, text.slice(text.indexOf("\n\n") + 2)]) };
}

/** @type {Pile["invent"]} */
function inventRules(count) {
  const { files, notes } = withoutFrontmatter(count);
  const rules = notes.map(([name, body]) => [`.claude/rules/${name}`, body]);
  return { files: { ...files, ...Object.fromEntries(rules) }, memory: {} };
}

/**
 * The notes as sections of one CLAUDE.md. There are too few for 2 MB, so they come round again.
 * @type {Pile["invent"]}
 */
function inventFile(kilobytes) {
  const { files, notes } = withoutFrontmatter(kilobytes);
  let text = files["CLAUDE.md"] ?? "";
  for (let round = 1; text.length < kilobytes * 1000; round += 1)
    for (const [name, body] of notes)
      if (text.length < kilobytes * 1000) text += `\n## ${name.slice(0, -3)}, part ${round}\n\n${body}`;
  return { files: { ...files, "CLAUDE.md": text }, memory: {} };
}

/** @type {Pile[]} */
export const PILES = [
  { size: 2000, unit: "notes", invent: inventProject, sizeRead: (files) => files.length },
  { size: 2000, unit: "rule files", invent: inventRules, sizeRead: (files) => files.length },
  {
    size: 2000,
    unit: "KB in one file",
    invent: inventFile,
    sizeRead: (files) => Math.max(...files.map(({ bytes }) => bytes)) / 1000,
  },
];
