import { renameSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { createLiveWorld } from "../support/live-world.ts";
import { createRepository } from "../support/repository.ts";

const CART = "export const items = [];\n";
const TAX = "export function addTax() {}\n";

test("a finding that git proved outlasts a run without git, until its words are corrected", async () => {
  const world = await createLiveWorld({ "CLAUDE.md": "- `src/cart.ts`: the items, and `addTax`\n" });
  const { path, commit } = createRepository(world);
  commit("2026-01-05T12:00:00Z", { "src/cart.ts": CART + TAX });
  commit("2026-01-06T12:00:00Z", { "src/cart.ts": CART, "src/tax.ts": TAX });
  await world.audit();
  expect(world.findingOf("misplaced-symbol").state).toBe("open");

  renameSync(join(path, ".git"), join(path, "..", "put-away.git"));
  await world.audit();
  expect(world.findingOf("misplaced-symbol").state).toBe("open");

  await world.audit({ "CLAUDE.md": "- `src/cart.ts`: the items\n" });
  expect(world.findingOf("misplaced-symbol").state).toBe("fixed");
});
