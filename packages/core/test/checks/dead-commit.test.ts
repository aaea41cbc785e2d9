import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox, write } from "../support/disk.ts";

test("only a hash that is given as one of this repository's commits, and is none, is reported", async () => {
  const { dir, commit, audit } = sandbox();
  const real = commit({ "a.txt": "" });
  const lines = [
    `The limit came with commits ${real.slice(0, 9)} and \`9f3c2e1\`.`,
    "The loop was fixed in 77aa01b.",
    "The image's digest is 5e1f00d9.",
    "It follows upstream commit 6b0d4c2.",
    "Write it as commit abc1234.",
  ];
  write(dir, { "MEMORY.md": lines.join("\n\n"), "LOG.md": "- 2026-05-25: fixed the login loop in commit 8c1d2e3" });
  const report = await audit({ now: new Date("2026-06-01") });
  expect(briefOf("dead-commit", report)).toEqual(["info: 9f3c2e1", "info: 77aa01b"]);
  expect(briefOf("dead-pointer", report)).toEqual(["yellow: 8c1d2e3"]);
});

test("without history nothing is known", async () => {
  expect(await findingsBy("dead-commit", { "MEMORY.md": "It came with commit 9f3c2e1." })).toEqual([]);
});
