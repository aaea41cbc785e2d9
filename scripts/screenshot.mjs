// Takes the README's picture of the demo. With `--all OUT [DIR…]` it takes every page instead, in both themes and at
// phone width, of the first DIR or else of the demo. Run `npm run build` first.
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { parseArgs } from "node:util";
import { launchBrowser } from "./lib/browser.mjs";
import { createSandbox } from "./lib/sandbox.mjs";
import { serve } from "./lib/served.mjs";

const README_PICTURE = fileURLToPath(new URL("../docs/images/findings.png", import.meta.url));
const LOOKS = /** @type {const} */ ([
  { name: "light", colorScheme: "light", width: 1280, height: 860 },
  { name: "dark", colorScheme: "dark", width: 1280, height: 860 },
  { name: "phone", colorScheme: "light", width: 380, height: 860 },
]);

const { values, positionals } = parseArgs({ options: { all: { type: "string" } }, allowPositionals: true });
const sandbox = createSandbox();
const browser = await launchBrowser();
const server = await serve(positionals.length > 0 ? positionals : ["--demo"], sandbox.env);
try {
  const { origin, pathname: project } = new URL(server.link);
  await server.backfillEnded(project.split("/").at(-1) ?? "");
  const page = await browser.newPage({ deviceScaleFactor: values.all ? 1 : 2 });
  await page.goto(server.link);

  /** @type {(path: string) => Promise<void>} */
  const show = async (path) => {
    await page.goto(origin + path);
    await page.locator(".shell").waitFor();
    await page.locator(".loading").first().waitFor({ state: "detached" });
    await page.waitForTimeout(400);
  };

  if (values.all === undefined) {
    await page.setViewportSize({ width: 1280, height: 800 });
    await show(`${project}/findings`);
    // It names a temporary folder, and would differ in every picture.
    await page.locator(".audit-path").evaluate((path) => path.remove());
    await page.screenshot({ path: README_PICTURE });
  } else {
    const [first] = JSON.parse(await server.send(`${project}/findings?limit=1`)).items;
    const pages = {
      projects: "/projects",
      overview: project,
      findings: `${project}/findings`,
      finding: `${project}/findings/${first?.id ?? ""}`,
      files: `${project}/findings/files`,
      names: `${project}/names`,
      trends: `${project}/trends`,
      context: `${project}/context`,
      settings: `${project}/settings`,
    };
    for (const [name, path] of Object.entries(pages)) {
      await show(path);
      for (const { colorScheme, width, height, name: look } of LOOKS) {
        await page.emulateMedia({ colorScheme });
        await page.setViewportSize({ width, height });
        await page.waitForTimeout(250);
        await page.screenshot({ path: join(values.all, `${name}-${look}.png`) });
      }
    }
  }
} finally {
  await browser.close();
  await server.stop();
  sandbox.remove();
}
