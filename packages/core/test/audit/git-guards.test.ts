import { execFileSync } from "node:child_process";
import { chmodSync, existsSync, readFileSync } from "node:fs";
import { delimiter, join } from "node:path";
import { expect, test } from "vitest";
import { auditSince } from "../../src/since/audit-since.ts";
import { sandbox, write } from "../support/disk.ts";
import { brief } from "../support/pile.ts";

function renamed() {
  const box = sandbox({ "CLAUDE.md": "Edit `src/old.ts`.", "src/old.ts": "one\ntwo\n" });
  box.commit();
  box.commit({ "src/old.ts": null, "src/new.ts": "one\ntwo\n" });
  return box;
}

function script(box, name, text) {
  write(box.root, { [`bin/${name}`]: `#!/bin/sh\n${text}\n` });
  chmodSync(join(box.root, "bin", name), 0o755);
  return join(box.root, "bin", name);
}

test("every call of git carries the guards, and none is status or diff", async () => {
  const box = renamed();
  const log = join(box.root, "calls");
  const git = execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim();
  script(
    box,
    "git",
    `echo "locks=$GIT_OPTIONAL_LOCKS literal=$GIT_LITERAL_PATHSPECS $*" >> '${log}'\nexec '${git}' "$@"`,
  );
  const env = { ...box.env, PATH: join(box.root, "bin") + delimiter + box.env.PATH };
  await box.audit({ env });
  await box.audit({ env, at: "HEAD" });
  await auditSince({ dir: box.dir, env }, "HEAD~");

  const calls = readFileSync(log, "utf8").trim().split("\n");
  const guards = ["locks=0", "literal=1", "core.fsmonitor=false", "log.showSignature=false", "protocol.allow=never"];
  expect(calls.filter((call) => !guards.every((guard) => call.includes(guard)))).toEqual([]);
  expect(calls.filter((call) => / (?:status|diff) /.test(call))).toEqual([]);
  const diffing = calls.filter((call) => / (?:log|diff-tree) /.test(call));
  expect(diffing).not.toEqual([]);
  expect(diffing.filter((call) => !call.includes("--no-ext-diff --no-textconv"))).toEqual([]);
});

test("a signed commit does not start the program that the repository names to verify it", async () => {
  const box = renamed();
  const signature = "\ngpgsig -----BEGIN PGP SIGNATURE-----\n \n -----END PGP SIGNATURE-----\n\n";
  write(box.root, { commit: `${box.git("cat-file", "commit", "HEAD").replace("\n\n", signature)}\n` });
  box.git("update-ref", "HEAD", box.git("hash-object", "-w", "-t", "commit", join(box.root, "commit")));
  const sprung = join(box.root, "sprung");
  box.git("config", "gpg.program", script(box, "verify", `touch '${sprung}'`));
  box.git("config", "log.showSignature", "true");

  expect([brief(await box.audit()), existsSync(sprung)]).toEqual([["red dead-path: src/old.ts"], false]);
  box.git("log", "-1");
  expect(existsSync(sprung)).toBe(true);
});
