import fc from "fast-check";
import { expect, test } from "vitest";
import { asPileFile } from "../../src/evidence/paths/hooks.ts";
import { isCopiedIn, originalsOf } from "../../src/load/likeness.ts";

const line = fc.constantFrom("a", "bb", "cccc", "ddddd", "e".repeat(20), "f".repeat(45));
const text = fc.array(line, { minLength: 1, maxLength: 5 }).map((lines) => lines.join("\n"));

test("the originals are those that comparing each file with every earlier one would find", () => {
  fc.assert(
    fc.property(fc.array(text, { maxLength: 8 }), (texts) => {
      const files = texts.map((one, at) => asPileFile(`${at}.md`, one));
      const originals = originalsOf(files);
      for (const [at, file] of files.entries())
        expect(originals.get(file)).toBe(files.slice(0, at).find((earlier) => isCopiedIn(file, [earlier])));
    }),
    { seed: 1, numRuns: 300 },
  );
});
