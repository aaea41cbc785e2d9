import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join, posix } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../lib/paths.mjs";

const PAGES = readdirSync(join(ROOT, "docs"))
  .filter((name) => name.endsWith(".md"))
  .map((name) => `docs/${name}`);

function proseOf(page: string): string {
  return readFileSync(join(ROOT, page), "utf8").replace(/^ *(`{3,})[\s\S]*?^ *\1$/gm, "");
}

function linksOf(page: string): { file: string; anchor: string }[] {
  const text = proseOf(page).replace(/`[^`\n]*`/g, "");
  return [...text.matchAll(/\]\((?!https?:)([^)#]*)#?([^)]*)\)/g)].map(([, path, anchor]) => ({
    file: path ? posix.join(posix.dirname(page), path) : page,
    anchor,
  }));
}

function anchorsOf(page: string): string[] {
  const headings = proseOf(page).match(/(?<=^#+ ).+/gm) ?? [];
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, "")
      .replaceAll(" ", "-"),
  );
}

test("the README links to every page", () => {
  const linked = linksOf("README.md").map(({ file }) => file);
  expect(PAGES.filter((page) => !linked.includes(page))).toEqual([]);
});

test.each(["README.md", ...PAGES])("every link in %s leads to a file, and to a heading of it", (page) => {
  const dead = linksOf(page).filter(
    ({ file, anchor }) => !existsSync(join(ROOT, file)) || (anchor && !anchorsOf(file).includes(anchor)),
  );
  expect(dead).toEqual([]);
});
