import { decode } from "../text/decode.ts";
import { type Patch, RefusedError, textAfter } from "./plan.ts";

// A patch is spliced into the file's own bytes. The file is never encoded anew, so nothing else in it can change.

interface Encoding {
  label: string;
  mark: number[];
  encode(text: string): Uint8Array;
}

function singleBytes(text: string): Uint8Array {
  const characters = new TextDecoder("windows-1252").decode(Uint8Array.from({ length: 256 }, (_, byte) => byte));
  return Uint8Array.from(text, (character) => characters.indexOf(character));
}

const SINGLE_BYTES: Encoding = { label: "windows-1252", mark: [], encode: singleBytes };

const UNICODE: Encoding[] = [
  { label: "utf-16le", mark: [0xff, 0xfe], encode: (text) => Buffer.from(text, "utf16le") },
  { label: "utf-16be", mark: [0xfe, 0xff], encode: (text) => Buffer.from(text, "utf16le").swap16() },
  { label: "utf-8", mark: [0xef, 0xbb, 0xbf], encode: (text) => Buffer.from(text) },
  { label: "utf-8", mark: [], encode: (text) => Buffer.from(text) },
];

/** The text with its own line ends. */
function read(bytes: Uint8Array): { encoding: Encoding; raw: string } {
  const encoding = UNICODE.find(({ mark }) => mark.every((byte, at) => bytes[at] === byte)) ?? SINGLE_BYTES;
  try {
    return { encoding, raw: new TextDecoder(encoding.label, { fatal: true }).decode(bytes) };
  } catch {
    return { encoding: SINGLE_BYTES, raw: new TextDecoder(SINGLE_BYTES.label).decode(bytes) };
  }
}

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
  const { encoding, raw } = read(bytes);
  const pieces: Uint8Array[] = [];
  const done = { text: 0, raw: 0, byte: encoding.mark.length };
  let copied = 0;

  function byteAt(offset: number): number {
    const end = advance(raw, done.raw, offset - done.text);
    done.byte += encoding.encode(raw.slice(done.raw, end)).length;
    Object.assign(done, { text: offset, raw: end });
    return done.byte;
  }

  for (const { start, end, text } of patch.changes) {
    pieces.push(bytes.subarray(copied, byteAt(start)));
    pieces.push(encoding.encode(text.replaceAll("\n", lineEndAt(raw, done.raw))));
    copied = byteAt(end);
  }
  const result = Buffer.concat([...pieces, bytes.subarray(copied)]);
  if (decode(result) !== textAfter(patch)) {
    throw new RefusedError(
      `${patch.path} cannot hold the new text in its encoding (${encoding.label}) and line ends. Edit it by hand.`,
    );
  }
  return result;
}
