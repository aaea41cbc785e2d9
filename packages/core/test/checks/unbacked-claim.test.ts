import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const rumors = (files) => findingsOfKind(["rumor"], { "src/login.ts": "", ...files });
const logged = (entry) => rumors({ "LOG.md": `# Log\n\n## 2026-05-25\n\n${entry}` });

test.each([
  "Fixed the login loop.",
  "Backups verified.",
  "The migration is done",
  "Fixed read and/or write errors.",
  "Verified that names are UTF-8.",
  "Fixed the Node.js warning, 3/4 of the way through the day.",
])("%s is a rumor", async (entry) => {
  expect(await logged(`- ${entry}\n- Opened #7.`)).toEqual([`yellow unbacked-claim: ${entry}`]);
});

test.each([
  "- Fixed the login loop (#41).",
  "- Fixed the login loop, SHOP-12.",
  "- Fixed the login loop in 1a2b3c4.",
  "- Fixed the login loop in login.ts.",
  "- Fixed the login loop. See https://wren.test/runs/9",
  "- Fixed the login loop\n  - `src/login.ts`",
  "### Login loop\n\n- Fixed it.\n- File: `src/login.ts`",
  "- The login loop is not fixed.",
  "- The login loop will be fixed tomorrow.",
  "- [ ] Get the backups verified",
  "- Talked about fixed-width fonts.",
  "### Done",
])("%j is none", async (entry) => {
  expect(await logged(entry)).toEqual([]);
});

test("only dated log entries of the last 30 days count, or of as many as are set", async () => {
  const files = {
    "MEMORY.md": "- Fixed the clock.",
    "LOG.md": "- Fixed the door.",
    "memory/2026-05-02.md": "- Fixed the till.",
    "memory/2026-05-01.md": "- Fixed the scales.",
  };
  expect(await rumors(files)).toEqual(["yellow unbacked-claim: Fixed the till."]);
  expect(await rumors({ ...files, "pilecheck.config.json": '{ "rumorDays": 31 }' })).toHaveLength(2);
});
