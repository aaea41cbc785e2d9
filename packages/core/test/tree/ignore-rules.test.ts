import fc from "fast-check";
import ignore from "ignore";
import { expect, test } from "vitest";
import { IgnoreRules } from "../../src/tree/ignore-rules.ts";

const rule = fc.string({ unit: fc.constantFrom("a", "bc", ".", "*", "**", "?", "/", "!", "[ab]", "\\a", " ", "é") });
const name = fc.string({ unit: fc.constantFrom("a", "bc", ".a", "é"), minLength: 1, maxLength: 2 });
const path = fc.tuple(fc.array(name, { minLength: 1, maxLength: 3 }), fc.constantFrom("", "/"));

test("passing over the paths that hold no clue changes no verdict", () => {
  fc.assert(
    fc.property(fc.array(rule, { maxLength: 4 }), path, (lines, [names, end]) => {
      const rules = new IgnoreRules();
      rules.add("", lines.join("\n"));
      const asked = names.join("/") + end;
      expect(rules.ignores(asked)).toBe(ignore({ ignorecase: false }).add(lines.join("\n")).ignores(asked));
    }),
    { seed: 1, numRuns: 500 },
  );
});
