import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";
import { reportOf } from "../support/pile.ts";

const BIRDS = "auk crane dove egret finch grebe heron ibis jay kite lark martin noddy owl pipit".split(" ");
const SHARED = BIRDS.flatMap((bird) => [`- Feed the ${bird} at dawn.`, `- Count every ${bird} nest twice.`]).join("\n");
const KINDS = ["restatement", "disagreement", "contradiction"];
const twins = (a, b) => ({ "AGENTS.md": `${SHARED}\n${a}`, "CLAUDE.md": `${SHARED}\n${b}` });

test("twin files are one finding, which points at the lines where they differ", async () => {
  const files = twins("- Keep the gate shut at all hours.", "- Wear boots.");
  expect(await findingsOfKind(KINDS, files)).toEqual([
    "info twin-files: Wear boots. | Keep the gate shut at all hours.",
  ]);
  expect((await reportOf(files)).findings.find(({ check }) => check === "twin-files")).toMatchObject({
    message: "AGENTS.md and CLAUDE.md share 30 statements, and differ in 2",
    action: "Keep the shared text in AGENTS.md, and import or link it from CLAUDE.md; that saves 762 bytes",
  });
});

test("a differing value between twins is their one finding", async () => {
  expect(await findingsOfKind(KINDS, twins("- ship-cli is at 3.1.", "- ship-cli is at 4.0."))).toEqual([
    expect.stringMatching(/: 3\.1 \| 4\.0$/),
  ]);
});

test("so is a command that a clean-up changed in only one", async () => {
  expect(await findingsOfKind(KINDS, twins("- Format with `npx plover`.", "- Format with `bunx plover`."))).toEqual([
    expect.stringMatching(/^(?:red|yellow) .*(?:npx.*bunx|bunx.*npx)/),
  ]);
});

test("three copies are one finding", async () => {
  const files = { ...twins("", ""), "GEMINI.md": SHARED };
  expect(await findingsOfKind(KINDS, files)).toEqual([
    "info twin-files: Feed the auk at dawn. | Feed the auk at dawn.",
  ]);
});

test("sibling folders each need their copy", async () => {
  expect(await findingsOfKind(KINDS, { "a/CLAUDE.md": SHARED, "b/CLAUDE.md": SHARED })).toEqual([]);
});
