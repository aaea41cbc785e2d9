import { expect, test } from "vitest";
import { sandbox, write } from "../support/disk.ts";
import { brief, findingsOf, MEMORY } from "../support/pile.ts";

test.each([
  [
    "Use `~/bin/sync.sh` and /opt/kit/run.",
    ["yellow dead-home-path: ~/bin/sync.sh", "yellow dead-home-path: /opt/kit/run"],
  ],
  ["Use `~/bin/backup.sh`, in `~/bin/`.", []],
  ["On the staging host, use `/opt/kit/run`.", []],
  ["We removed `~/bin/sync.sh`, and `/v2/boats` is slow.", []],
])("a note's %j gives %j", async (text, findings) => {
  expect(await findingsOf({ "~/bin/backup.sh": "", [`${MEMORY}/MEMORY.md`]: text })).toEqual(findings);
});

test("a project's own files are not checked against the machine", async () => {
  expect(await findingsOf({ "CLAUDE.md": "Use `~/bin/sync.sh`." })).toEqual([]);
});

test("on the disk, a folder counts as well as a file", async () => {
  const box = sandbox();
  const memory = `.claude/projects/${box.dir.replace(/[^a-z0-9]/gi, "-")}/memory/MEMORY.md`;
  write(box.home, { "kit/a": "", [memory]: "Tools are in `~/kit` and `~/shed`." });
  expect(brief(await box.audit())).toEqual(["yellow dead-home-path: ~/shed"]);
});
