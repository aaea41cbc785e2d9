import { expect, test } from "vitest";
import { conflictsOf } from "../support/conflicts.ts";
import { brief, MEMORY } from "../support/pile.ts";

const NOTE = `${MEMORY}/MEMORY.md`;

test.each([
  ["Always push to main.", "Never push to main.", "red", "push to main | push to main"],
  ["The API listens on port 3000.", "The API listens on port 8080.", "red", "3000 | 8080"],
  ["**API port**: 3000", "**API port**: 8080", "yellow", "3000 | 8080"],
  ["Use yarn.", "Use pnpm.", "red", "yarn | pnpm"],
  ["User prefers yarn for this repo.", "Use `pnpm` for all installs, never yarn.", "red", "yarn | pnpm"],
])("the note %j opposes the instruction %j", async (note, instruction, severity, words) => {
  const findings = await conflictsOf({ "CLAUDE.md": instruction, [NOTE]: note });
  expect(brief({ findings })).toEqual([`${severity} note-against-instruction: ${words}`]);
});

test.each([
  ["Always push to main in this session.", "Never push to main."],
  ["We used yarn until May.", "Use pnpm."],
])("the note %j sits well with %j", async (note, instruction) => {
  expect(await conflictsOf({ "CLAUDE.md": instruction, [NOTE]: note })).toEqual([]);
});

test("a note against a user-level rule shows where each side applies", async () => {
  const findings = await conflictsOf({ "~/.codex/AGENTS.md": "Reply in Dutch.", [NOTE]: "Reply in English." });
  expect(findings).toMatchObject([
    {
      kind: "instruction-conflict",
      message: `${NOTE} (the agent's note on this project) gives English as the language of replies, but ~/.codex/AGENTS.md (for all your projects) gives Dutch`,
      receipts: [{ source: "note" }, { source: "instruction" }],
    },
  ]);
});

test("it is listed before other conflicts", async () => {
  const files = { "AGENTS.md": "Use Jest.", "CLAUDE.md": "Use Vitest.\n\nUse pnpm.", [NOTE]: "Use yarn." };
  expect((await conflictsOf(files)).map(({ kind }) => kind)).toEqual(["instruction-conflict", "contradiction"]);
});
