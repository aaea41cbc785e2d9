import { decode } from "../text/decode.ts";
import { decodeBytes, encode } from "../text/encoding.ts";
import { type Patch, RefusedError, textAfter } from "./plan.ts";

// A patch is spliced into the file's own bytes. The file is never encoded anew, so nothing else in it can change.

/** Where `count` characters end, a "\r\n" counting as one. */
function advance(raw: string, from: number, count: number): number {
  let at = from;
  for (let left = count; left > 0; left -= 1) at += raw.startsWith("\r\n", at) ? 2 : 1;
  return at;
}

/** That of the line at the offset, or else the file's first. */
function lineEndAt(raw: string, offset: number): string {
  return (/\r\n?|\n/.exec(raw.slice(offset)) ?? /\r\n?|\n/.exec(raw))?.[0] ?? "\n";
}

/** `bytes` must hold the text that the patch was planned on. */
export function patchBytes(bytes: Uint8Array, patch: Patch): Uint8Array {
  const { label, markLength, raw } = decodeBytes(bytes);
  const pieces: Uint8Array[] = [];
  const done = { text: 0, raw: 0, byte: markLength };
  let copied = 0;

  function byteAt(offset: number): number {
    const end = advance(raw, done.raw, offset - done.text);
    done.byte += encode(raw.slice(done.raw, end), label).length;
    Object.assign(done, { text: offset, raw: end });
    return done.byte;
  }

  for (const { start, end, text } of patch.changes) {
    pieces.push(bytes.subarray(copied, byteAt(start)));
    pieces.push(encode(text.replaceAll("\n", lineEndAt(raw, done.raw)), label));
    copied = byteAt(end);
  }
  const result = Buffer.concat([...pieces, bytes.subarray(copied)]);
  if (decode(result) !== textAfter(patch)) {
    throw new RefusedError(
      `${patch.path} cannot hold the new text in its encoding (${label}) and line ends. Edit it by hand.`,
    );
  }
  return result;
}
