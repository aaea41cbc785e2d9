import type { Project } from "@pilecheck/server/api";
import { expect, test } from "vitest";
import { type Filters, findingsPath, readFilters, toQuery } from "../../src/findings/filters.ts";

const PROJECT = { id: "p1" } as Project;

test("filters come back from their address unchanged", () => {
  const filters: Filters = { view: "snoozed", kind: "stale", severity: "red", q: "a&b #c ?" };
  const url = new URL(findingsPath(PROJECT, filters, "f1"), "http://127.0.0.1");
  expect(url.pathname).toBe("/projects/p1/findings/f1");
  expect(readFilters(url.searchParams)).toEqual(filters);
});

test("the plain address is the inbox: open red and yellow findings", () => {
  expect(findingsPath(PROJECT, { view: "inbox", q: "" })).toBe("/projects/p1/findings");
  expect(toQuery(readFilters(new URLSearchParams()))).toEqual({ states: ["open"], severities: ["red", "yellow"] });
});

test("unknown values, and a severity that the tab cannot hold, are dropped", () => {
  expect(readFilters(new URLSearchParams("view=constructor&kind=odd&severity=info"))).toEqual({ view: "inbox" });
});
