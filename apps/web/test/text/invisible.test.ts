import { expect, test } from "vitest";
import { revealInvisible } from "../../src/text/invisible.ts";

test("controls, direction overrides and tag characters are spelled out", () => {
  expect(revealInvisible("a\u001bb\u202ec\u{e0041}")).toBe("a‹U+001B›b‹U+202E›c‹U+E0041›");
});

test("tabs, line ends and the joiners of emoji and scripts stay", () => {
  const text = "\tone\n👩\u200d💻 می\u200cروم";
  expect(revealInvisible(text)).toBe(text);
});
