import { isUtf8 } from "node:buffer";
import { decodeBytes } from "./encoding.ts";

/** The text with no byte order mark and with "\n" line ends, or undefined for a binary file. */
export function decode(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes).raw;
  if (text.includes("\0")) return undefined;
  return text.includes("\r") ? text.replace(/\r\n?/g, "\n") : text;
}

/** As `decode`, but a few NUL characters do not make prose or a script pass for a binary file. */
export function decodeDespiteNul(bytes: Uint8Array): string | undefined {
  const text = decodeBytes(bytes).raw;
  const isBinary = text.includes("\0") && !(isUtf8(bytes) && /\w\w\s/.test(text));
  return isBinary ? undefined : text.replace(/\r\n?/g, "\n");
}
