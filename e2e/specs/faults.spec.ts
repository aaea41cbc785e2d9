import { spawn } from "node:child_process";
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
