import fc from "fast-check";
import { expect, test } from "vitest";
import { patchBytes } from "../../src/edits/bytes.ts";
import { ENCODINGS, editedFile } from "../support/encodings.ts";

test("no byte outside the patch changes, in any encoding and with any line ends", () => {
  fc.assert(
    fc.property(editedFile, ({ bytes, patch, expected }) => {
      expect(Buffer.from(patchBytes(bytes, patch))).toEqual(expected);
    }),
    { seed: 8, numRuns: 500 },
  );
});

test("new lines take the line end of their neighbours", () => {
  const patch = { path: "a.md", before: "one\ntwo", changes: [{ start: 7, end: 7, text: "\nthree\n" }] };
  expect(Buffer.from(patchBytes(Buffer.from("one\r\ntwo"), patch)).toString()).toBe("one\r\ntwo\r\nthree\r\n");
});

test("a character that the encoding lacks is refused", () => {
  const patch = { path: "a.md", before: "café", changes: [{ start: 0, end: 1, text: "→" }] };
  expect(() => patchBytes(ENCODINGS.latin("café"), patch)).toThrow(/cannot hold the new text .*windows-1252/);
});
