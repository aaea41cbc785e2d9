import { isUtf8 } from "node:buffer";

function encodingOf(bytes: Uint8Array): string {
  if (bytes[0] === 0xff && bytes[1] === 0xfe) return "utf-16le";
  if (bytes[0] === 0xfe && bytes[1] === 0xff) return "utf-16be";
  return "utf-8";
}

const UTF_8 = new TextDecoder("utf-8", { fatal: true });

function decodeAnyEncoding(bytes: Uint8Array): string {
  try {
    const encoding = encodingOf(bytes);
    return (encoding === "utf-8" ? UTF_8 : new TextDecoder(encoding, { fatal: true })).decode(bytes);
  } catch {
    return new TextDecoder("windows-1252").decode(bytes);
  }
}

/** The text with no byte order mark and with "\n" line ends, or undefined for a binary file. */
export function decode(bytes: Uint8Array): string | undefined {
  const text = decodeAnyEncoding(bytes);
  if (text.includes("\0")) return undefined;
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** As `decode`, but a few NUL characters do not make prose or a script pass for a binary file. */
export function decodeDespiteNul(bytes: Uint8Array): string | undefined {
  const text = decodeAnyEncoding(bytes);
  const isBinary = text.includes("\0") && !(isUtf8(bytes) && /\w\w\s/.test(text));
  return isBinary ? undefined : text.replace(/\r\n?/g, "\n");
}
