import { isAscii } from "node:buffer";

/** A file's text with its own line ends, and what is needed to write more of it. */
export interface Decoded {
  label: "utf-8" | "utf-16le" | "utf-16be" | "windows-1252";
  /** How many bytes of byte order marks come before the text. */
  markLength: number;
  raw: string;
}

/** Bytes 0x80 to 0x9f, which Node 20's own decoder takes for control characters. */
const WINDOWS_SIGNS = "€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ";

const UTF_8 = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true });

export function latin(bytes: Uint8Array): string {
  return Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length).toString("latin1");
}

function unicodeLabel(bytes: Uint8Array): Decoded["label"] {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  if (bytes[0] !== 0 && bytes[1] !== 0) return "utf-8";
  // With no mark, UTF-16 has a zero beside each Latin letter. Plain words show that zeros were only put among them.
  const text = latin(bytes);
  if (!/\w\0\w\0/.test(text) || /\w\w\s/.test(text)) return "utf-8";
  return bytes[0] === 0 ? "utf-16be" : "utf-16le";
}

export function encode(text: string, label: Decoded["label"]): Uint8Array {
  if (label === "utf-8") return Buffer.from(text);
  if (label === "utf-16le") return Buffer.from(text, "utf16le");
  if (label === "utf-16be") return Buffer.from(text, "utf16le").swap16();
  return Uint8Array.from(text, (sign) =>
    WINDOWS_SIGNS.includes(sign) ? 0x80 + WINDOWS_SIGNS.indexOf(sign) : sign.charCodeAt(0),
  );
}

/** Whatever is not valid Unicode is read as Windows-1252. */
export function decodeBytes(bytes: Uint8Array): Decoded {
  const label = unicodeLabel(bytes);
  if (label === "utf-8" && isAscii(bytes)) return { label, markLength: 0, raw: latin(bytes) };
  try {
    const text = (label === "utf-8" ? UTF_8 : new TextDecoder(label, { fatal: true, ignoreBOM: true })).decode(bytes);
    const marks = /^\ufeff*/.exec(text)?.[0] ?? "";
    return { label, markLength: marks ? encode(marks, label).length : 0, raw: text.slice(marks.length) };
  } catch {
    const raw = latin(bytes).replace(/[\x80-\x9f]/g, (sign) => WINDOWS_SIGNS.charAt(sign.charCodeAt(0) - 0x80));
    return { label: "windows-1252", markLength: 0, raw };
  }
}
