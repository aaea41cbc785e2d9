import type { Cap } from "../pile/place.ts";
import { byteSize, type Delivery, offsetInFile } from "./delivery.ts";

/** How much of a cap is spent once a file is loaded. */
export interface Gauge {
  cap: Cap;
  used: number;
  /** Files before this one spent some of it. */
  isShared: boolean;
}

export interface Cut extends Gauge {
  /** Of the first lost word in the file. */
  offset: number;
  lostBytes: number;
  /** It follows from what the vendor documents. */
  certain: boolean;
}

function sizeIn(unit: Cap["unit"], { text, bytes }: Delivery): number {
  if (unit === "bytes") return bytes;
  return unit === "lines" ? text.trim().split("\n").length : text.trim().length;
}

/** The length of the longest start of the text that fits into the room. */
function fitting({ unit, excess }: Cap, room: number, { text, lineEndBytes }: Delivery): number {
  if (excess === "skipped" || room <= 0) return 0;
  const lead = text.length - text.trimStart().length;
  if (unit === "lines") return lead + text.slice(lead).split("\n", room).join("\n").length;
  if (unit === "characters") {
    const lineEnd = text.lastIndexOf("\n", lead + room);
    return excess === "whole-lines" && lineEnd > lead ? lineEnd : lead + room;
  }
  let [length, left] = [0, room];
  for (const character of text) {
    left -= byteSize(character, lineEndBytes);
    if (left < 0) break;
    length += character.length;
  }
  return length;
}

function isCertain({ confirmed, certainBytes = Infinity }: Cap, { bytes }: Delivery): boolean {
  return confirmed ?? bytes > certainBytes;
}

/** Measures a file against its caps. `spent` holds what earlier files took from each pool, and is added to. */
export function measure(
  delivery: Delivery,
  caps: readonly Cap[],
  spent: Map<Cap, number>,
): { gauges: Gauge[]; cut: Cut | undefined } {
  const { text, lineEndBytes } = delivery;
  if (caps.length === 0 || text.trim() === "") return { gauges: [], cut: undefined };
  const cuts: Cut[] = [];
  const gauges = caps.map((cap) => {
    const before = spent.get(cap) ?? 0;
    const used = before + sizeIn(cap.unit, delivery);
    if (cap.pooled) spent.set(cap, used);
    const gauge = { cap, used, isShared: before > 0 };
    const lost = used > cap.max ? text.slice(fitting(cap, cap.max - before, delivery)).trimStart() : "";
    if (lost) {
      const offset = offsetInFile(delivery, text.length - lost.length);
      cuts.push({ ...gauge, offset, lostBytes: byteSize(lost, lineEndBytes), certain: isCertain(cap, delivery) });
    }
    return gauge;
  });
  const [first] = cuts.sort((a, b) => a.offset - b.offset);
  return { gauges, cut: first && { ...first, certain: cuts.some(({ certain }) => certain) } };
}

export function amount(count: number, unit: Cap["unit"]): string {
  return `${String(count).replace(/\B(?=(?:\d{3})+$)/g, ",")} ${unit}`;
}

export function describeGauge({ cap, used, isShared }: Gauge): string {
  return `${amount(used, cap.unit)}${isShared ? " with the files before it" : ""}, and the limit is ${amount(cap.max, cap.unit)}`;
}
