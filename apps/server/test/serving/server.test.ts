import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync, statSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findLiveAddress } from "../../src/serving/address.ts";
import { tryLock } from "../../src/serving/lock.ts";
import { ensureToken } from "../../src/serving/token.ts";
import { createScratch } from "../support/scratch.ts";
import { startIn } from "../support/server.ts";

test("of two starts at once, one serves and the other finds it", async () => {
  const scratch = createScratch();
  const [first, second] = await Promise.all([startIn(scratch), startIn(scratch)]);
  expect(second).toEqual({ ...first, stop: undefined });
  expect(first.stop).toBeDefined();
});

test("a killed server's lock is taken over, and another server on its port is not taken for it", async () => {
  const scratch = createScratch();
  const stranger = await startIn(createScratch());
  const data = scratch.folder("data", {
    "server.json": JSON.stringify({ port: stranger.port, pid: 1, instance: "dead" }),
  });
  const hold = `globalThis.lock = new (require("better-sqlite3"))(process.argv[1]).exec("BEGIN EXCLUSIVE");
    console.log("held"); setInterval(() => {}, 1000);`;
  const holder = spawn(process.execPath, ["-e", hold, join(data, "server.lock")], { cwd: import.meta.dirname });
  onTestFinished(() => void holder.kill());
  await once(holder.stdout, "data");
  expect(tryLock(data)).toBeUndefined();
  expect(await findLiveAddress(data)).toBeUndefined();
  holder.kill("SIGKILL");
  const server = await startIn(scratch);
  expect(await findLiveAddress(data)).toMatchObject({ port: server.port, pid: process.pid });
});

test("a port in use is an error when it was asked for, and is passed over when it was not", async () => {
  const { port } = await startIn(createScratch());
  const scratch = createScratch();
  await expect(startIn(scratch, { exactly: port })).rejects.toThrow(`Port ${port} is in use`);
  expect((await startIn(scratch, { from: port })).port).toBeGreaterThan(port);
});

test("the token survives a restart, and only its owner can read it or the database", async () => {
  const scratch = createScratch();
  const first = await startIn(scratch);
  await first.stop?.();
  expect((await startIn(scratch)).token).toBe(first.token);
  const modes = ["data", "data/token", "data/pilecheck.db-wal"].map(
    (path) => statSync(join(scratch.root, path)).mode & 0o777,
  );
  expect(modes).toEqual([0o700, 0o600, 0o600]);
  expect(ensureToken({ ...scratch.env, PILECHECK_TOKEN: "mine" })).toBe("mine");
  expect(() => ensureToken({ ...scratch.env, PILECHECK_TOKEN: "two\nlines" })).toThrow("PILECHECK_TOKEN may hold only");
});

test("a damaged database is named and left as it is", async () => {
  const scratch = createScratch();
  const text = "not a database ".repeat(20);
  const file = join(scratch.folder("data", { "pilecheck.db": text }), "pilecheck.db");
  await expect(startIn(scratch)).rejects.toThrow(`Cannot open ${file} (file is not a database)`);
  expect(readFileSync(file, "utf8")).toBe(text);
});

test("a data folder that cannot be made is named", async () => {
  const scratch = createScratch();
  scratch.folder(".", { data: "a file" });
  await expect(startIn(scratch)).rejects.toThrow("Set PILECHECK_HOME");
});
