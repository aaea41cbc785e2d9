import { chmodSync, existsSync } from "node:fs";
import { createServer } from "node:http";
import { delimiter, dirname, join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { briefOf } from "../../../../packages/core/test/support/checks.ts";
import { sandbox, write } from "../../../../packages/core/test/support/disk.ts";
import { systemInstruments } from "../../src/providers/system-instruments.ts";

function auditWith({ home, audit }, settings, more = {}) {
  write(home, { "config.json": JSON.stringify(settings) });
  return audit({ userConfigPath: join(home, "config.json"), instruments: systemInstruments, ...more });
}

async function service() {
  const asked = [];
  const server = createServer((request, response) => {
    asked.push(request.url);
    response.writeHead(Number(request.url.slice(1, 4)), { location: "/200-moved" }).end();
  });
  await new Promise((resolve) => server.listen(0, "127.0.0.1", resolve));
  const stop = () => new Promise((resolve) => server.close(resolve).closeAllConnections());
  onTestFinished(stop);
  return { asked, stop, address: `127.0.0.1:${server.address().port}` };
}

test("an HTTP probe refutes only on a clear answer, and nothing else is contacted", async () => {
  const { asked, address } = await service();
  const box = sandbox({
    "CLAUDE.md": `The docs, the wiki, the shop and the queue are up at http://${address}/200-pile.`,
  });
  const paths = { docs: 404, wiki: 302, shop: 503, "never said": "200-unsaid" };
  const probes = Object.entries(paths).map(([claim, path]) => ({ claim, http: `http://${address}/${path}?key=k` }));
  const report = await auditWith(box, { probes });
  expect(briefOf("failed-probe", report)).toEqual(["yellow: docs"]);
  expect(report.skipped).toContainEqual({ what: 'the probe of "shop"', why: `http://${address}/503 answers with 503` });
  expect(asked.sort()).toEqual(["/302?key=k", "/404?key=k", "/503?key=k"]);

  await auditWith(box, { probes }, { home: false });
  expect(asked).toHaveLength(3);
});

test("a TCP probe holds for as long as the service listens", async () => {
  const { stop, address } = await service();
  const box = sandbox({ "CLAUDE.md": "The queue runs all day." });
  const settings = { probes: [{ claim: "queue", tcp: address }] };
  expect(briefOf("failed-probe", await auditWith(box, settings))).toEqual([]);
  await stop();
  expect(briefOf("failed-probe", await auditWith(box, settings))).toEqual(["yellow: queue"]);
});

test("a file probe reaches the home folder", async () => {
  const box = sandbox({ "CLAUDE.md": "The tide data is on disk." });
  const settings = { probes: [{ claim: "tide data", file: "~/tides" }] };
  expect(briefOf("failed-probe", await auditWith(box, settings))).toEqual(["yellow: tide data"]);
  write(box.home, { "tides/a.db": "" });
  expect(briefOf("failed-probe", await auditWith(box, settings))).toEqual([]);
});

test("the installed runtime counts only when asked for, and the project's programs never run", async () => {
  const box = sandbox({ "CLAUDE.md": "We use Node 8." });
  write(box.dir, { "bin/node": `#!/bin/sh\n: > "${box.root}/ran"\necho v8.0.0` });
  chmodSync(join(box.dir, "bin/node"), 0o755);
  const env = { ...box.env, PATH: [join(box.dir, "bin"), dirname(process.execPath), box.env.PATH].join(delimiter) };
  expect(briefOf("wrong-version", await auditWith(box, {}, { env }))).toEqual([]);
  const { findings } = await auditWith(box, { installedVersions: true }, { env });
  expect(findings).toMatchObject([
    { severity: "yellow", message: `node --version has Node ${process.versions.node}, not 8` },
  ]);
  expect(existsSync(join(box.root, "ran"))).toBe(false);
});

test("an analyzer of the user's adds a language, and one that fails is named", async () => {
  const box = sandbox({
    "CLAUDE.md": "shop.cart depends on shop.money.",
    "shop/cart.zig": "std",
    "shop/money.zig": "std",
  });
  const withScript = (script) =>
    auditWith(box, {
      analyzers: [{ language: "Zig", extensions: [".zig"], command: [process.execPath, "-p", script] }],
    });
  const working = `JSON.stringify(JSON.parse(fs.readFileSync(0)).map(({ path, text }) => ({ path, name: path.slice(0, -4), imports: [text] })))`;
  expect(briefOf("module-dependency", await withScript(working))).toEqual(["yellow: shop.money"]);
  const { findings, skipped } = await withScript("1");
  expect(findings).toEqual([]);
  expect(skipped).toContainEqual({ what: "modules in Zig", why: expect.stringContaining("printed no JSON list") });
});
