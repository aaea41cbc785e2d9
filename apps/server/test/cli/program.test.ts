import { readFileSync } from "node:fs";
import type { Command } from "commander";
import { expect, test } from "vitest";
import { createProgram } from "../../src/cli/program.ts";

const program = createProgram("0.0.0");
const family = (command: Command): Command[] => [command, ...command.commands.flatMap(family)];

test("the help groups every command by task, with the everyday ones first", () => {
  const help = program.helpInformation();
  expect(help).toMatch(/\nFind drift:\n {2}serve /);
  expect(help.indexOf("Find drift:")).toBeLessThan(help.indexOf("Mend it:"));
  expect(help).not.toContain("Commands:");
});

test.each(program.commands.map((command) => [command.name(), command] as const))(
  "the manual has %s with each of its flags",
  (name, command) => {
    const page = readFileSync(new URL("../../../../docs/cli.md", import.meta.url), "utf8");
    const section = new RegExp(`^## \`${name}\`$[^]*?^## `, "m").exec(page)?.[0];
    const rows = page.split("\n").filter((line) => new RegExp(`^\\| \`pilecheck \\[?${name}\\b`).test(line));
    const named = [section, ...rows].join("\n").match(/--[a-z-]+/g) ?? [];
    const flags = family(command).flatMap(({ options }) => options.filter(({ hidden }) => !hidden));
    expect(rows).not.toEqual([]);
    expect(flags.map(({ long }) => long).filter((flag) => !named.includes(flag))).toEqual([]);
  },
);
