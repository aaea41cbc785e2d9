import { counselOf } from "../../src/edits/model-fixes.ts";
import { mapTree } from "../../src/tree/map-tree.ts";

/** The real gate before a model that always gives this reply. `sent` collects what it was asked. */
export function scriptedCounsel(reply, { budget = 20 } = {}) {
  const sent: string[] = [];
  const ask = async ({ text }) => {
    sent.push(text);
    return { text: JSON.stringify(reply) };
  };
  const model = { name: "script", identity: "script", family: "script", timeoutMs: 5000, ask };
  const roles = { extractor: [], detector: [], judge: [model] };
  return { ...counselOf({ roles, panel: [], budget, concurrency: 1 }, mapTree({})), sent };
}
