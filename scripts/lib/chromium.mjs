import { createRequire } from "node:module";
import { delimiter, join } from "node:path";
import { binOf, ROOT } from "./paths.mjs";
import { announce, run, runOrFail, StepError } from "./steps.mjs";

const NAMES = ["chromium", "chromium-browser", "google-chrome-stable", "google-chrome"];
const WAY_OUT = "Install Chromium or Chrome, and put it on PATH or name it in PILECHECK_CHROMIUM.";

/**
 * A file of the right name is not enough: Ubuntu's may be a stub that only asks for a snap.
 * @param {string} program
 * @returns {Promise<boolean>}
 */
async function starts(program) {
  return (await run([program, "--version"], { quiet: true })).ok;
}

/**
 * The setting, then PATH, then Playwright's own copy.
 * @param {NodeJS.ProcessEnv} env
 * @param {string} playwrights Where Playwright keeps its copy.
 * @returns {Promise<string | undefined>}
 */
export async function findChromium(env, playwrights) {
  const setting = env.PILECHECK_CHROMIUM;
  if (setting) {
    if (await starts(setting)) return setting;
    throw new StepError(`PILECHECK_CHROMIUM names ${setting}, which does not start. Correct it or unset it.`);
  }
  const folders = (env.PATH ?? "").split(delimiter).filter(Boolean);
  const onPath = NAMES.flatMap((name) => folders.map((folder) => join(folder, name)));
  for (const candidate of [...onPath, playwrights]) if (await starts(candidate)) return candidate;
  return undefined;
}

/** @returns {Promise<void>} */
async function installWithApt() {
  announce("no Chromium found: installing Debian's with apt-get");
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" }, quiet: true };
  await run(["apt-get", "update"], options);
  const { ok, output } = await run(["apt-get", "install", "--yes", "--no-install-recommends", "chromium"], options);
  if (!ok) process.stderr.write(output);
}

/** @returns {Promise<void>} */
function installWithPlaywright() {
  announce("no Chromium found: downloading Playwright's");
  return runOrFail(
    [process.execPath, binOf("@playwright/test", "playwright", "e2e"), "install", "--no-shell", "chromium"],
    `Chromium could not be downloaded. ${WAY_OUT}`,
  );
}

/**
 * The path of a Chromium that starts, installed if need be.
 * @returns {Promise<string>}
 */
export async function ensureChromium() {
  const { chromium } = createRequire(join(ROOT, "e2e", "package.json"))("@playwright/test");
  const find = () => findChromium(process.env, chromium.executablePath());
  let found = await find();
  if (!found && process.getuid?.() === 0 && (await starts("apt-get"))) found = await installWithApt().then(find);
  found ??= await installWithPlaywright().then(find);
  if (!found) throw new StepError(`the Chromium that was installed does not start. ${WAY_OUT}`);
  return found;
}
