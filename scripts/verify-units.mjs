// Has systemd-analyze, from the systemd package, check the units of the built program. It installs nothing.
import { execFileSync, spawnSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { basename, join } from "node:path";
import { fileURLToPath } from "node:url";

const cli = fileURLToPath(new URL("../dist/cli.js", import.meta.url));
const folder = mkdtempSync(join(tmpdir(), "pilecheck-units-"));
const env = {
  PATH: process.env.PATH,
  HOME: folder,
  XDG_RUNTIME_DIR: folder,
  PILECHECK_HOME: join(folder, "100% $odd data"),
};

try {
  const printed = execFileSync(process.execPath, [cli, "schedule", "install", "--print", "--for", "systemd"], { env });
  const files = [...String(printed).matchAll(/^# (\/.*)\n([^#]+)/gm)].map(([, path = "", text = ""]) => {
    writeFileSync(join(folder, basename(path)), text);
    return join(folder, basename(path));
  });
  const { status, stderr, error } = spawnSync("systemd-analyze", ["--user", "verify", ...files], {
    env,
    encoding: "utf8",
  });
  // It only warns of a line that it does not understand.
  const complaint = error?.message ?? stderr.trim();
  process.exitCode = files.length > 0 && status === 0 && !complaint ? 0 : 1;
  console.log(process.exitCode ? `Not verified: ${complaint}` : `systemd-analyze accepts ${files.length} units.`);
} finally {
  rmSync(folder, { recursive: true, force: true });
}
