import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";
import { MEMORY, reportOf } from "../support/pile.ts";

const packages = (...names) => ({
  "package.json": JSON.stringify({ dependencies: Object.fromEntries(names.map((name) => [name, "1"])) }),
});
const CODE = packages("vitest", "@playwright/test", "@testing-library/jest-dom", "@prisma/client", "left-pad");

test.each([
  ["We test with Jest.", ["yellow: Jest"]],
  ["- **Testing**: Jest", ["yellow: Jest"]],
  ["## Dependencies\n- **left-pad** - pads\n- **right-pad** - pads too", ["yellow: right-pad"]],
  ["# Shop\n## External dependencies\n### Text\n- `left-pad`: pads\n- `right-pad`: too", ["yellow: right-pad"]],
  ["## Stack\n**Libraries:**\n- left-pad>=1\n- pad2>=1", ["yellow: pad2"]],
  ["# Shop\n## Dependencies\n### System\n- `left-pad`: pads\n- `right-pad`: too", []],
  ["## Libraries\n| Name | Use |\n|---|---|\n| `left-pad` | a |\n| `right-pad` | b |", ["yellow: right-pad"]],
  ["## Libraries\n- `left-pad` for text\n- `right-pad` for more", ["yellow: right-pad"]],
  ["## Tech stack\n- **left-pad**: text\n- **Linting**: strict", []],
  ["- Jest for unit tests", ["yellow: Jest"]],
  ["Tests are written with Jest.", ["yellow: Jest"]],
  ["Use Vitest for unit tests, and use Playwright for browser tests.", []],
  ["We use Prisma.", []],
  ["We no longer use Jest.", []],
  ["Test with Jest or Vitest.", []],
  ["The reporter works with Jest.", []],
  ["Profile with Angular DevTools.", []],
  ["## Dependencies\n- ffmpeg\n- imagemagick", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("dead-dependency", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
});

test.each([[{ "jest.config.js": "" }], [{ Makefile: "test:\n\tnpx jest" }], [{ "web/package.json": "{" }]])(
  "a tool may still be in use beside %j",
  async (more) => {
    expect(await findingsBy("dead-dependency", { ...CODE, ...more, "CLAUDE.md": "We test with Jest." })).toEqual([]);
  },
);

test("the commit that swapped the tool makes it certain", async () => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": "We test with Jest.", ...packages("jest") });
  const swap = commit(packages("vitest"));
  const report = await audit();
  expect(briefOf("dead-dependency", report)).toEqual(["red: Jest"]);
  expect(report.findings[0].receipts.at(-1)).toMatchObject({ source: "git", commit: swap });
});

test("an old note on a project that has changed shows its age, and one that is still true yields nothing", async () => {
  const note = { [`${MEMORY}/MEMORY.md`]: "---\nupdated: 2026-02-01\n---\nBuilt with Flask." };
  expect((await reportOf({ ...note, "go.mod": "module kelp\n\ngo 1.24" })).findings).toMatchObject([
    { kind: "stale", message: "No manifest has Flask; the note is 120 days old", receipts: [{}, { file: "go.mod" }] },
  ]);
  expect(await findingsBy("dead-dependency", { ...note, "requirements.txt": "Flask==3.0" })).toEqual([]);
  expect(await findingsBy("dead-dependency", { ...note, "go.mod": "module kelp", "app.py": "import flask" })).toEqual(
    [],
  );
});
