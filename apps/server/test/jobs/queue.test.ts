import { expect, test } from "vitest";
import { createQueue } from "../../src/jobs/queue.ts";

test("a job goes before the next step of background work, and a failed step ends only its own", async () => {
  const done: unknown[] = [];
  const queue = createQueue((error) => done.push(error));
  async function* steps(name: string): AsyncGenerator<void> {
    done.push(`${name} 1`);
    queue.add("job", async () => void done.push("job"));
    yield;
    if (name === "a") throw "a failed";
    done.push(`${name} 2`);
  }
  for (const name of ["a", "b", "b"]) queue.addSteps(name, steps(name));
  await queue.idle();
  expect(done).toEqual(["a 1", "job", "a failed", "b 1", "job", "b 2"]);
});
