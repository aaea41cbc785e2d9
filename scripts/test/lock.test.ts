import { spawnSync } from "node:child_process";
import { existsSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { expect, test } from "vitest";
import { withLock } from "../lib/lock.mjs";
import { folderOf } from "./folder.ts";

test("a second holder waits for the first", async () => {
  const lock = join(folderOf(), "state/lock");
  const events: string[] = [];
  const hold = (name: string) =>
    withLock(lock, async () => {
      events.push(`${name} in`);
      await sleep(20);
      events.push(`${name} out`);
    });
  await Promise.all([hold("a"), hold("b")]);
  expect(events).toEqual(["a in", "a out", "b in", "b out"]);
});

test("a dead holder's lock is taken over, and a failure frees it", async () => {
  const { pid } = spawnSync(process.execPath, ["--version"]);
  const lock = join(folderOf({ lock: String(pid) }), "lock");
  await expect(withLock(lock, () => Promise.reject(new Error("ran")))).rejects.toThrow("ran");
  expect(existsSync(lock)).toBe(false);
});
