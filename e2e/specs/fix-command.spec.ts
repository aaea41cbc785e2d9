import { existsSync, readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { expect, test } from "../fixtures/test.ts";

const DIE_MIDWAY = fileURLToPath(new URL("../fixtures/die-midway.cjs", import.meta.url));
const SCRIPT = '```sh\r\n#!/bin/sh\r\nif [ -z "$1" ];  then\t echo  *none*  \r\n#no space\r\nfi\r\n```';
const RULES = `# Rules\r\nThe entry point is \`src/old.ts\`.  \r\n\r\n${SCRIPT}`;

function read(folder: string, file = "CLAUDE.md"): string {
  return readFileSync(join(folder, file), "utf8");
}

test("fix prints the diff, --apply changes no byte outside it, and undo takes it back", ({ machine }) => {
  const { path } = machine
    .project("shop", { "CLAUDE.md": RULES, "src/old.ts": "export const shop = 1;\n" })
    .initRepository()
    .git("mv", "src/old.ts", "src/new.ts")
    .commit("Rename");
  expect(machine.run("fix", path).stdout).toContain(
    "-The entry point is `src/old.ts`.  \n+The entry point is `src/new.ts`.",
  );
  expect([read(path), existsSync(join(path, "../../data"))]).toEqual([RULES, false]);
  expect(machine.run("fix", path, "--apply")).toMatchObject({
    status: 0,
    stdout: expect.stringContaining("1 of 1 gone"),
  });
  expect(read(path)).toBe(RULES.replace("old.ts", "new.ts"));
  expect([machine.run("undo").status, read(path)]).toEqual([0, RULES]);
  expect(machine.run("undo")).toMatchObject({ status: 1, stderr: "pilecheck: There is no edit to undo.\n" });
});

test("a fix that is held back is written when it is named, and a choice waits for --choose", ({ machine }) => {
  const { path } = machine.project("shop", {
    "CLAUDE.md": "The delete button is in `src/till.ts`.\n\nship-cli is at 3.1.\n\nship-cli is at 4.0.\n",
    "src/Till.ts": "",
  });
  const { stdout } = machine.run("fix", path, "--apply");
  const [held = "", choice = ""] = stdout.match(/\b[\da-f]{12}\b/g) ?? [];
  expect(stdout).toContain('Held back by the destructive rule: its lines say "delete".');
  expect(machine.run("fix", path, choice).stdout).toContain("To write one, add --choose N --apply.");
  expect(machine.run("fix", path, choice, "--apply").status).toBe(1);
  expect(machine.run("fix", path, "0123456789ab").status).toBe(2);
  expect(machine.run("fix", path, held, "--apply").status).toBe(0);
  expect(machine.run("fix", path, choice, "--choose", "2", "--apply").status).toBe(0);
  expect(read(path)).toBe("The delete button is in `src/Till.ts`.\n\nship-cli is at 4.0.\n\nship-cli is at 4.0.\n");
});

test("killed at any step of an apply, each file is the old or the new one, and undo restores both", ({ machine }) => {
  test.slow();
  const old = { "CLAUDE.md": "Edit `src/cart.ts`.\n", "AGENTS.md": "Read `src/till.ts` first.\n" };
  const fresh = { "CLAUDE.md": "Edit `src/Cart.ts`.\n", "AGENTS.md": "Read `src/Till.ts` first.\n" };
  const { path } = machine.project("shop", { ...old, "src/Cart.ts": "", "src/Till.ts": "" });
  const changedCounts = new Set<number>();
  for (let step = 1, killed = true; killed; step += 1) {
    const env = { NODE_OPTIONS: `--require ${JSON.stringify(DIE_MIDWAY)}`, DIE_AT_STEP: String(step) };
    killed = machine.runWith(env, "fix", path, "--apply").status === null;
    const changed = Object.entries(fresh).filter(([file, text]) => read(path, file) === text);
    if (killed) changedCounts.add(changed.length);
    if (changed.length > 0) expect(machine.run("undo").status).toBe(0);
    for (const [file, text] of Object.entries(old)) expect(read(path, file)).toBe(text);
  }
  expect([...changedCounts]).toEqual([0, 1, 2]);
  expect(readdirSync(path).sort()).toEqual(["AGENTS.md", "CLAUDE.md", "src"]);
});

test("tidy opens with the lines pruned, and deletes only with approval", ({ machine }) => {
  const text = "- Use single quotes.\n- Never force-push (PR #12).\n";
  const step = { entries: [2], rung: "keep", reason: "History.", action: "compact", text: "- Never force-push." };
  const reply = {
    sections: [{ section: 1, verdict: "change", steps: [{ ...step, mechanism: "", coveredIn: "", coveredBy: "" }] }],
  };
  const { path } = machine.project("shop", { "CLAUDE.md": text, ".prettierrc": '{ "singleQuote": true }' });
  const model = machine.project("model", { "reply.json": JSON.stringify(reply) });
  const { stdout } = machine.run(
    "tidy",
    path,
    "--model-command",
    `cat ${JSON.stringify(join(model.path, "reply.json"))}`,
  );
  expect(stdout).toMatch(/^1 line to prune: 50% of the pile/);
  expect(stdout).toContain("- CLAUDE.md: Never force-push (PR #12).");
  expect(read(path)).toBe(text);
  expect(machine.run("tidy", path, "--apply").stdout).toContain("To approve all");
  expect(read(path)).toBe("- Use single quotes.\n- Never force-push.\n");
  expect(machine.run("tidy", path, "--apply", "--approve-deletions").stdout).not.toContain("To approve");
  expect(read(path)).toBe("- Never force-push.\n");
});
