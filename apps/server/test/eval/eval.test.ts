import { execFileSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { runEval } from "../../src/cli/run-eval.ts";
import { withPile } from "../../src/eval/checkout.ts";
import { pickPiles } from "../../src/eval/labels.ts";
import { createScratch } from "../support/scratch.ts";

const at = (file, line) => ({ file, line, column: 1, endColumn: 5 });
const place = (file, quote) => [{ file, line: 1, quote }];

/** A bare clone of one labelled pile, and a way to run the command on it. */
function createCorpus() {
  const { root, env, folder } = createScratch();
  const cwd = folder("work", {
    "CLAUDE.md": "Check with me before anything reaches customers.\n\nUse Vitest for unit tests.\n",
    "MEMORY.md": "Tag releases without checking.\n\nUse Playwright for browser tests.\n",
  });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=Test", "-c", "user.email=test@example.test", ...args], {
      cwd,
      env,
      encoding: "utf8",
    }).trim();
  git("init", "-q", "-b", "main");
  git("add", "-A");
  git("commit", "-qm", "Start");
  git("clone", "-q", "--bare", ".", join(root, "clones/some+shop"));
  const labels = [
    { expect: "conflict", at: [at("CLAUDE.md", 1), at("MEMORY.md", 1)] },
    { expect: "not-conflict", at: [at("CLAUDE.md", 3), at("MEMORY.md", 3)] },
  ];
  const file = join(root, "labels.json");
  writeFileSync(file, JSON.stringify([{ repo: "some/shop", commit: git("rev-parse", "HEAD"), labels }]));
  const write = vi.spyOn(process.stdout, "write").mockReturnValue(true);
  onTestFinished(() => write.mockRestore());
  async function run(flags = {}, labelFile = file) {
    write.mockClear();
    await runEval([labelFile], {
      clones: join(root, "clones"),
      replies: join(root, "replies"),
      seed: "1",
      judge: true,
      quiet: true,
      ...flags,
    });
    return write.mock.calls.join("");
  }
  return { root, run, commit: git("rev-parse", "HEAD") };
}

test("prompts are written in two rounds, and their replies are scored beside the offline checks", async () => {
  const { run } = createCorpus();
  async function answerRound(reply) {
    const { waiting } = JSON.parse(await run({ json: true }));
    for (const path of waiting) {
      expect(readFileSync(path, "utf8")).toContain("Tag releases without checking.");
      writeFileSync(path.replace(".prompt.txt", ".reply.json"), JSON.stringify(reply));
    }
    return waiting.map((path) => basename(path).split("-")[0]).sort();
  }
  const finding = {
    subject: "Tags",
    reason: "They differ.",
    relation: "opposed",
    one: place("CLAUDE.md", "Check with me"),
    other: place("MEMORY.md", "Tag releases"),
  };
  expect(await run()).toContain("These scores are not final");
  expect(await answerRound({ claims: [], findings: [finding] })).toEqual(["detector", "extractor"]);
  expect(
    await answerRound({
      rulings: [{ case: 1, verdict: "real", confident: true, reason: "Yes.", quote: "Check with me" }],
    }),
  ).toEqual(["judge"]);

  expect(JSON.parse(await run({ json: true }))).toMatchObject({
    waiting: [],
    models: [
      { name: "offline", recall: 0, precision: null, calls: 0 },
      {
        name: "replies",
        recall: 1,
        precision: 1,
        calls: 3,
        deferred: [],
        labels: { "not-conflict": { reported: 0, of: 1 } },
      },
    ],
  });
  expect(await run()).toMatch(/^conflict reported +0 of 1 \(0%\) +1 of 1 \(100%\)$/m);
});

test("a missing clone and a file that holds no labels are named", async () => {
  const { root, run } = createCorpus();
  await expect(run({ clones: root })).rejects.toThrow("has no clone of some/shop");
  await expect(run({}, join(root, "work/CLAUDE.md"))).rejects.toThrow("CLAUDE.md cannot be read as labels");
});

test("a pile is audited under its repository's name", async () => {
  const { root, commit } = createCorpus();
  const pile = { repo: "some/shop", commit, labels: [] };
  expect(await withPile(join(root, "clones/some+shop"), pile, async ({ dir }) => basename(dir))).toBe("shop");
});

test("labels may be saved as UTF-16", async () => {
  const { root, run } = createCorpus();
  const file = join(root, "labels.json");
  writeFileSync(file, `\ufeff${readFileSync(file, "utf8")}`, "utf16le");
  expect(JSON.parse(await run({ json: true })).piles).toEqual(["some/shop"]);
});

test("the seed alone picks the piles", () => {
  const piles = Array.from({ length: 30 }, (_, number) => ({ repo: `some/shop${number}` }));
  expect(pickPiles(piles, 5, "1")).toHaveLength(5);
  expect(pickPiles(piles.toReversed(), 5, "1")).toEqual(pickPiles(piles, 5, "1"));
  expect(pickPiles(piles, 5, "2")).not.toEqual(pickPiles(piles, 5, "1"));
});
