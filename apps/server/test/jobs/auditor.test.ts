import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, onTestFinished, test } from "vitest";
import { createWorkerAuditor, type WorkerAuditor } from "../../src/jobs/auditor.ts";
import { createScratch } from "../support/scratch.ts";

const WORKER = `
import { parentPort, threadId } from "node:worker_threads";
parentPort.on("message", ({ dir }) => {
  if (dir === "crash") throw new Error("it crashed");
  if (dir === "exit") process.exit(1);
  if (dir === "hang") return;
  parentPort.postMessage(dir === "refuse" ? { error: "it refused" } : { snapshot: { dir, threadId } });
});`;

function createAuditor(): WorkerAuditor {
  const script = join(createScratch().folder("dist", { "worker.mjs": WORKER }), "worker.mjs");
  const auditor = createWorkerAuditor(pathToFileURL(script));
  onTestFinished(auditor.close);
  return auditor;
}

test("audits in a row share one thread", async () => {
  const { audit } = createAuditor();
  expect(await audit({ dir: "shop", env: {} })).toEqual(await audit({ dir: "shop", env: {} }));
});

test.each([
  ["refuse", "it refused"],
  ["crash", "it crashed"],
  ["exit", "stopped before it ended"],
])("a worker that does %s costs one audit", async (dir, message) => {
  const { audit } = createAuditor();
  await expect(audit({ dir, env: {} })).rejects.toThrow(message);
  expect(await audit({ dir: "shop", env: {} })).toMatchObject({ dir: "shop" });
});

test("closing ends an audit that hangs", async () => {
  const { audit, close } = createAuditor();
  const hanging = expect(audit({ dir: "hang", env: {} })).rejects.toThrow("stopped before it ended");
  await close();
  await hanging;
});
