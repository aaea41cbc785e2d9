import { execFileSync, spawn } from "node:child_process";
import { symlinkSync } from "node:fs";
import { join } from "node:path";
import { SHOP } from "../fixtures/piles.ts";
import { CLI, type Server } from "../fixtures/server.ts";
import { expect, test } from "../fixtures/test.ts";

interface Finding {
  id: string;
  state: string;
  check: string;
  receipts: { line: number }[];
}

async function deadPath(server: Server): Promise<Finding> {
  const { items } = await server.get<{ items: Finding[] }>("/api/findings");
  return items.find(({ check }) => check === "dead-path") as Finding;
}

test("a decision outlives a killed server, and lines put above its finding", async ({ machine }) => {
  const shop = machine.project("shop", SHOP);
  const first = await machine.serve([shop]);
  const { id, receipts } = await deadPath(first);
  await first.post(`/api/findings/${id}/decisions`, { action: "reject" });
  await first.kill();
  shop.replace("CLAUDE.md", "# Shop\n", "# Shop\n\nA till.\nA ledger.\n");
  expect(await deadPath(await machine.serve([shop]))).toMatchObject({
    id,
    state: "rejected",
    receipts: [{ line: (receipts[0]?.line ?? 0) + 3 }, ...receipts.slice(1)],
  });
});

test("a command writes to the database while the server saves decisions", async ({ machine }) => {
  const shop = machine.project("shop", { ...SHOP, "AGENTS.md": "Edit `src/till.ts`.\n", "src/Till.ts": "" });
  const server = await machine.serve([shop]);
  const { items } = await server.get<{ items: Finding[] }>("/api/findings");
  const id = items.find(({ check }) => check === "missing-script")?.id;
  const reasons: string[] = [];
  for (const command of [["fix", shop.path, "--apply"], ["undo"]]) {
    const child = spawn(process.execPath, [CLI, ...command], { env: machine.env, stdio: "ignore" });
    while (child.exitCode === null && child.signalCode === null) {
      reasons.push(`Reason ${reasons.length}`);
      await server.post(`/api/findings/${id}/decisions`, { action: "accept", reason: reasons.at(-1) });
    }
    expect(child.exitCode).toBe(0);
  }
  const { history } = await server.get<{ history: { reason?: string }[] }>(`/api/findings/${id}`);
  expect(history.flatMap(({ reason }) => reason ?? []).sort()).toEqual(reasons.sort());
});

test("the server names a pipe, a binary and a loop of links, and goes on watching the rest", async ({ machine }) => {
  const shop = machine.project("shop", { "AGENTS.md": "Hello.\n", "GEMINI.md": "\x01\0\x02\0\0\0\t" });
  execFileSync("mkfifo", [join(shop.path, "CLAUDE.md")]);
  symlinkSync("CLAUDE.local.md", join(shop.path, "CLAUDE.local.md"));
  const server = await machine.serve([shop.git("init")]);
  const { items } = await server.get<{ items: { lastRun: { skipped: { what: string }[] } }[] }>("/api/projects");
  expect(items[0]?.lastRun.skipped.map(({ what }) => what)).toEqual(
    expect.arrayContaining(["CLAUDE.md", "CLAUDE.local.md", "GEMINI.md", "git history"]),
  );
  shop.write({ "AGENTS.md": "See [the plan](plan.md).\n" });
  await expect.poll(() => deadPath(server)).toBeDefined();
});

test("commands that print the pile's text show its control characters", ({ machine }) => {
  const clear = "\u001b[2J";
  const { path } = machine.project("shop", {
    "CLAUDE.md": `- Edit \`src/cart.ts\` ${clear} first.\n- Use single quotes.\n`,
    "src/Cart.ts": "",
    ".prettierrc": '{ "singleQuote": true }',
  });
  machine.run("ledger", "add", `Use Redis ${clear}.`, "--evidence", "A test", "--dir", path);
  const commands = [
    ["fix", path],
    ["tidy", path],
    ["ledger", path],
    ["audit", path, "--dry-run"],
  ];
  for (const command of commands) {
    const { stdout } = machine.run(...command);
    expect.soft([command[0], stdout.includes("\\u001b[2J"), stdout.includes(clear)]).toEqual([command[0], true, false]);
  }
});
