import { join } from "node:path";
import { expect, test } from "vitest";
import { findChromium } from "../lib/chromium.mjs";
import { folderOf } from "./folder.ts";

const WORKS = "#!/bin/sh\nexit 0\n";
const STUB = "#!/bin/sh\nexit 1\n";

test("the setting comes first, then PATH, then Playwright's own", async () => {
  const root = folderOf({ mine: WORKS, "bin/chromium": STUB, "bin/google-chrome": WORKS, own: WORKS });
  const [mine, PATH, own] = [join(root, "mine"), join(root, "bin"), join(root, "own")];
  expect(await findChromium({ PILECHECK_CHROMIUM: mine, PATH }, own)).toBe(mine);
  expect(await findChromium({ PATH }, own)).toBe(join(PATH, "google-chrome"));
  expect(await findChromium({ PATH: root }, own)).toBe(own);
  expect(await findChromium({ PATH: root }, join(root, "absent"))).toBeUndefined();
});

test("a wrong setting is an error, not a reason to use another browser", async () => {
  const root = folderOf({ chromium: WORKS });
  const env = { PILECHECK_CHROMIUM: join(root, "absent"), PATH: root };
  await expect(findChromium(env, join(root, "chromium"))).rejects.toThrow("PILECHECK_CHROMIUM names");
});
