import { expect, test } from "vitest";
import type { FindingFilter } from "../../src/db/finding-lists.ts";
import { listClusters, listFindings } from "../../src/services/findings.ts";
import { findingOf } from "../support/snapshots.ts";
import { createWorld, PAGE } from "../support/world.ts";

const FINDINGS = [
  findingOf("names", { severity: "info", kind: "name-cluster" }),
  findingOf("likely", { severity: "yellow", kind: "disagreement", claims: [["AGENTS.md", "Über 100% sure"]] }),
  findingOf("tenth", { line: 10 }),
  findingOf("second", { line: 2 }),
];

test.each<[FindingFilter, string]>([
  [{}, "second tenth likely names"],
  [{ severity: ["red", "yellow"] }, "second tenth likely"],
  [{ kind: ["disagreement"] }, "likely"],
  [{ file: "AGENTS.md" }, "likely"],
  [{ file: "GENTS.md" }, ""],
  [{ q: "üBER" }, "likely"],
  [{ q: "%" }, "likely"],
  [{ q: "' or 1=1 --" }, ""],
  [{ q: "tenth is", severity: ["red"] }, "tenth"],
  [{ state: ["fixed"] }, ""],
])("the filter %j lists, worst first: %s", async (filter, names) => {
  const shop = await createWorld().project();
  await shop.audit(FINDINGS);
  expect(
    shop
      .list(filter)
      .map(({ fingerprint }) => fingerprint)
      .join(" "),
  ).toBe(names);
});

test.each([
  [0, ["second", "tenth", "likely"]],
  [3, ["names"]],
  [9, []],
])("the page at offset %i has the whole total", async (offset, names) => {
  const world = createWorld();
  await (await world.project()).audit(FINDINGS);
  const { items, total } = listFindings(world.context, { limit: 3, offset });
  expect([items.map(({ fingerprint }) => fingerprint), total]).toEqual([names, 4]);
});

test("a cluster comes with its finding's id and state", async () => {
  const world = createWorld();
  const shop = await world.project();
  const spellings = [{ text: "mail-worker", count: 2, places: [{ file: "CLAUDE.md", line: 1 }] }];
  await shop.audit(FINDINGS, { clusters: [{ fingerprint: "names", spellings }] });
  const { id } = shop.decide("names", "reject");
  expect(listClusters(world.context, shop.id, PAGE)).toEqual({
    items: [{ findingId: id, fingerprint: "names", state: "rejected", spellings }],
    total: 1,
  });
});
