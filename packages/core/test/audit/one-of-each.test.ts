import { expect, test } from "vitest";
import { brief, reportOf } from "../support/pile.ts";

const CODE = {
  "src/shop/cart.clj": "(ns shop.cart (:require [shop.money]))",
  "src/shop/money.clj": "(ns shop.money)",
};

const pile = (agents, claude, mark = "") => ({
  "AGENTS.md": `# Working here\n${agents.map((line) => mark + line).join("\n")}\n`,
  "CLAUDE.md": `# Things to know\n${claude.map((line) => mark + line).join("\n")}\n`,
});

const AGENTS = [
  "The billing-api prefers gRPC.",
  "mail-worker prefers exponential backoff.",
  "Use Redis for caching.",
  "ship-cli is at 3.1.",
];
const CLAUDE = [
  "We decided against gRPC for the billing-api.",
  "MailWorker prefers exponential backoff.",
  "We decided against redis for job queues.",
  "shop.cart lives in src/legacy/cart.clj.",
  "ship-cli is at 4.0.",
  "preview server port 5180 in this worktree",
];

const withoutLoad = (report) => ({ findings: report.findings.filter(({ kind }) => kind !== "load") });

test("a pile with one fault of each kind gives exactly those", async () => {
  const report = await reportOf({ ...CODE, ...pile(AGENTS, CLAUDE) });
  expect(report.claims).toBe(9);
  expect(report.findings.filter(({ kind }) => kind === "load")).toMatchObject([{ check: "hidden-file" }]);
  expect(brief(withoutLoad(report))).toEqual([
    "red dead-path: src/legacy/cart.clj",
    "red opposed-stances: gRPC | gRPC",
    "red differing-values: 3.1 | 4.0",
    "info restated-fact: mail-worker prefers exponential backoff. | MailWorker prefers exponential backoff.",
    "info spelling-variants: mail-worker | MailWorker",
  ]);
  expect(report.findings[0].receipts).toEqual([
    {
      source: "instruction",
      file: "CLAUDE.md",
      line: 5,
      column: 20,
      endLine: 5,
      endColumn: 39,
      quote: "shop.cart lives in src/legacy/cart.clj.",
      mark: [19, 38],
    },
    expect.objectContaining({ source: "code", file: "src/shop/cart.clj", line: 1, mark: [4, 13] }),
  ]);
});

test.each([
  ["as bullets", { ...CODE, ...pile(AGENTS, CLAUDE, "- ") }],
  ["on one line", { ...CODE, "AGENTS.md": AGENTS.join(" "), "CLAUDE.md": CLAUDE.join(" ") }],
  [
    "with markup and other verbs",
    {
      ...CODE,
      ...pile(
        [
          "Always use **gRPC** for the `billing-api`.",
          "`mail_worker` should use exponential backoff.",
          "For caching, prefer Redis.",
          "The current version of ship-cli is 3.1.",
        ],
        [
          "Never use grpc in the billing-api.",
          "Prefer exponential backoff for `MailWorker`.",
          "Avoid Redis for job queues.",
          "`shop.cart` is defined in `src/legacy/cart.clj`.",
          "We're on ship-cli v4.0.",
          "The dev server is on port 5180 for this session.",
        ],
        "* ",
      ),
    },
  ],
  [
    "about other things",
    {
      "lib/fleet/route.py": "class RoutePlanner:\n    pass",
      ...pile(
        [
          "ledger-sync favours GraphQL.",
          "The tile-server uses lazy loading.",
          "We chose Kafka for events.",
          "mapgen is pinned to 0.9.",
        ],
        [
          "GraphQL was ruled out for ledger-sync.",
          "TileServer sticks with lazy loading.",
          "Don't use Kafka for audit logs.",
          "RoutePlanner can be found in lib/old/route.py.",
          "mapgen version: 1.2",
          "Current task: use port 4000",
        ],
      ),
    },
  ],
])("so does the same pile %s", async (_name, files) => {
  const report = await reportOf(files);
  expect(withoutLoad(report).findings.map(({ kind }) => kind)).toEqual([
    "stale",
    "contradiction",
    "disagreement",
    "restatement",
    "name-cluster",
  ]);
  expect(report.claims).toBe(9);
});
