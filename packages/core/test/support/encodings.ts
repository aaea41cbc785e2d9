import fc from "fast-check";

export const ENCODINGS = {
  utf8: (text) => Buffer.from(text),
  utf8WithMark: (text) => Buffer.from(`\ufeff${text}`),
  utf16le: (text) => Buffer.from(`\ufeff${text}`, "utf16le"),
  utf16be: (text) => Buffer.from(`\ufeff${text}`, "utf16le").swap16(),
  latin: (text) => Buffer.from(text.replace(/[^\0-\xff]/gu, "ü"), "latin1"),
};

const words = fc.array(fc.constantFrom("a", "src/x.ts", " ", "\t", "é", "語", "🙂", "`"), { maxLength: 5 });
const text = words.map((all) => all.join(""));
const line = fc.record({
  head: text,
  old: text,
  fresh: fc.option(text),
  tail: text,
  end: fc.constantFrom("\n", "\r\n", "\r"),
});

/** A file, a patch of some of its lines, and the bytes that must result, which are built without the patch. */
export const editedFile = fc
  .record({
    encoding: fc.constantFrom(...Object.keys(ENCODINGS)),
    lines: fc.array(line, { minLength: 1, maxLength: 8 }),
    last: text,
  })
  .map(({ encoding, lines, last }) => {
    const fit = (part) => (encoding === "latin" ? ENCODINGS.latin(part).toString("latin1") : part);
    let [raw, result, before] = ["é old\n", "é new\n", "é old\n"];
    const changes = [{ start: 2, end: 5, text: "new" }];
    for (const { end, fresh, ...parts } of lines) {
      const [head, old, tail] = [`- ${fit(parts.head)}`, fit(parts.old), fit(parts.tail)];
      const start = before.length + head.length;
      if (fresh !== null) changes.push({ start, end: start + old.length, text: fit(fresh) });
      raw += head + old + tail + end;
      result += head + (fresh === null ? old : fit(fresh)) + tail + end;
      before += `${head + old + tail}\n`;
    }
    return {
      bytes: ENCODINGS[encoding](raw + fit(last)),
      expected: ENCODINGS[encoding](result + fit(last)),
      patch: { path: "CLAUDE.md", before: before + fit(last), changes },
    };
  });
