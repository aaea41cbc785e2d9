import { expect, test } from "vitest";
import { coverageOf, provesFixed, type Whereabouts } from "../../src/findings/coverage.ts";
import { snapshotOf } from "../support/snapshots.ts";

const run = snapshotOf([], {
  files: ["read.md", "long.md"],
  skipped: [{ what: "long.md", why: "cut short" }],
  unverified: ["doubt"],
});
const coverage = coverageOf(run, new Set(["deleted.md"]));

test.each<[string, Partial<Whereabouts>, boolean]>([
  ["its check ran on its file", {}, true],
  ["its check did not run", { check: "other" }, false],
  ["its evidence could not be read", { fingerprint: "doubt" }, false],
  ["a model found it and no model ran", { via: "model" }, false],
  ["one of its files was not read", { files: ["read.md", "unread.md"] }, false],
  ["its file was read only in part", { files: ["long.md"] }, false],
  ["one file was read and the other deleted", { files: ["read.md", "deleted.md"] }, true],
  ["its only file was deleted, whatever ran", { files: ["deleted.md"], check: "other", via: "model" }, true],
  ["one file was deleted and the other not checked", { files: ["read.md", "deleted.md"], check: "other" }, false],
])("an unreported finding where %s (%j) is fixed: %s", (_, where, fixed) => {
  expect(
    provesFixed(coverage, { check: "dead-path", via: "offline", fingerprint: "a", files: ["read.md"], ...where }),
  ).toBe(fixed);
});
