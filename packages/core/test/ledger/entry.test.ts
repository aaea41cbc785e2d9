import { expect, test } from "vitest";
import { inForce } from "../../src/ledger/entry.ts";

function holding(...entries) {
  const unsaid = { at: "", evidence: "", folder: "", about: null, corrects: null, verdict: "confirmed" };
  return inForce(entries.map((entry, at) => ({ ...unsaid, id: `e${at}`, ...entry }))).map(({ id }) => id);
}

test("a correction replaces its entry, and so does a later verdict on the same claim", () => {
  expect(holding({ claim: "Port 80." }, { claim: "Port 81.", corrects: "e0" })).toEqual(["e1"]);
  expect(holding({ claim: "Use `Redis`." }, { claim: "use redis", verdict: "refuted" })).toEqual(["e1"]);
  expect(holding({ claim: "Use Redis.", about: "Redis" }, { claim: "Use Redis.", verdict: "open" })).toEqual([]);
});

test("entries on other values, words or folders stand side by side", () => {
  expect(holding({ claim: "It is 3.1." }, { claim: "It is 31." })).toEqual(["e0", "e1"]);
  expect(holding({ claim: "a b", about: "a" }, { claim: "a b", about: "b" })).toEqual(["e0", "e1"]);
  expect(holding({ claim: "a", folder: "api" }, { claim: "a", folder: "web" })).toEqual(["e0", "e1"]);
});
