import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { readUserConfig } from "@pilecheck/core/config/load-config";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";
import { splitWords } from "../../src/providers/words.ts";
import { createScratch } from "../support/scratch.ts";

const DOCS = fileURLToPath(new URL("../../../../docs", import.meta.url));
const PAGES = readdirSync(DOCS)
  .filter((name) => name.endsWith(".md") && name !== "checks.md")
  .map((name) => [name, readFileSync(join(DOCS, name), "utf8")]);

function blocksOf(languages) {
  const fence = new RegExp(`^\`\`\`(?:${languages})\n([^]*?)^\`\`\``, "gm");
  return PAGES.flatMap(([name, text]) => [...text.matchAll(fence)].map(([, block]) => [name, block]));
}

// A line with brackets is a synopsis.
const COMMANDS = blocksOf("sh|yaml").flatMap(([name, block]) =>
  [...block.matchAll(/^(?: *entry: )?pilecheck ([^#[\n]+)(?:#.*)?$/gm)].map(([, line]) => [name, line.trim()]),
);

const AGENT_SETTINGS = /"(?:mcpServers|hooks)"/;
const SETTINGS = blocksOf("jsonc?").filter(([, block]) => !AGENT_SETTINGS.test(block));

test.each(COMMANDS)("%s: pilecheck %s is a command with those flags", async (_page, line) => {
  const program = createProgram("0.0.0");
  const ran = [];
  function disarm(command) {
    if (command.commands.length === 0) command.action(() => void ran.push(command.name()));
    command.commands.forEach(disarm);
  }
  disarm(program);
  await program.parseAsync(splitWords(line), { from: "user" });
  // Any unknown word is a folder for `serve`.
  expect(ran).toEqual([line.startsWith("~/") ? "serve" : expect.not.stringMatching(/^serve$/)]);
});

test.each(SETTINGS)("%s: a configuration is accepted (%#)", async (_page, block) => {
  const folder = createScratch().folder("data", { "config.json": block });
  expect(await readUserConfig(join(folder, "config.json"))).not.toEqual({});
});
