import { auditFolder, toSnapshot } from "@pilecheck/core";
import { createReuse } from "@pilecheck/core/audit/reuse";
import { expect, test } from "vitest";
import { createRepository } from "../support/repository.ts";
import { createScratch } from "../support/scratch.ts";

test("audits that share their work give what each gives alone", async () => {
  const scratch = createScratch();
  const { env } = scratch;
  const shop = createRepository(scratch);
  const day = (number: number): string => `2026-07-0${number}T10:00:00Z`;
  const pile = "- The entry point is `src/boot.ts`.\n- ship-cli is at 3.1.\n- shipper is at 4.0.\n";
  // Larger than a pipe holds, so that it comes in several chunks.
  const commits = [
    shop.commit(day(1), {
      "CLAUDE.md": pile,
      "AGENTS.md": `${"\n".repeat(200_000)}Hello.\n`,
      "src/boot.ts": "export {};\n",
    }),
  ];
  shop.git("mv", "src/boot.ts", "src/start.ts");
  commits.push(shop.commit(day(2)));
  commits.push(shop.commit(day(3), { "pilecheck.config.json": '{ "aliases": { "ship-cli": ["shipper"] } }' }));
  commits.push(shop.commit(day(4), { "CLAUDE.md": `# Shop\n\n${pile}` }));

  const reuse = createReuse(shop.path, env);
  const kinds: string[][] = [];
  for (const at of commits.toReversed()) {
    const shared = toSnapshot(await auditFolder({ dir: shop.path, env, at, reuse }));
    expect(shared).toEqual(toSnapshot(await auditFolder({ dir: shop.path, env, at })));
    kinds.push(shared.findings.map(({ kind }) => kind).filter((kind) => kind === "stale" || kind === "disagreement"));
  }
  expect(kinds.map((some) => some.sort().join())).toEqual(["disagreement,stale", "disagreement,stale", "stale", ""]);
});
