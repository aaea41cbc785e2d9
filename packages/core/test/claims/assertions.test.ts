import { expect, test } from "vitest";
import { auditMap } from "../support/pile.ts";

const assertionsOf = async (text) => (await auditMap({ "CLAUDE.md": text })).facts.assertions;

test.each([
  [
    "Use Redis for caching.",
    { predicate: "uses", object: "redis", scope: "caching", stance: "for", mode: "preference" },
  ],
  ["The mail-worker uses Redis.", { subject: "mailworker", object: "redis", mode: "observation" }],
  [
    "We have decided against gRPC, since it is slow.",
    { subject: "", object: "grpc", stance: "against", mode: "commitment" },
  ],
  ["Don’t use `any`-casts.", { stance: "against" }],
  ["Never push to main.", { predicate: "does", stance: "against" }],
  ["ship-cli is at 3.1.", { predicate: "has-version", subject: "shipcli", object: "3.1" }],
  ["shop.cart lives in `src/cart.clj`.", { predicate: "lives-in", subject: "shop.cart", object: "src/cart.clj" }],
  ["shop.cart depends on shop.money.", { predicate: "depends-on", object: "shop.money" }],
  ["- **Package manager**: pnpm", { predicate: "has-value", subject: "packagemanager", object: "pnpm" }],
])("%s", async (text, expected) => {
  expect(await assertionsOf(text)).toMatchObject([expected]);
});

test.each([
  "**Port**: 5180 in this worktree",
  "Current task: use Redis.",
  "Should we use Redis?",
  "2026-01-05: we chose Redis.",
  "- [ ] Use Redis",
  "```\nUse Redis.\n```",
])("%s makes no lasting claim", async (text) => {
  expect(await assertionsOf(text)).toEqual([]);
});
