const WORDS = /[\p{L}\p{N}_]+|[^\p{L}\p{N}_]/gu;

/** A line as what it shares with the other at its start, what differs, and what it shares at its end. */
export function splitAtChange(line: string, other: string): [string, string, string] {
  const [own, theirs] = [line.match(WORDS) ?? [], other.match(WORDS) ?? []];
  const most = Math.min(own.length, theirs.length);
  let [head, tail] = [0, 0];
  while (head < most && own[head] === theirs[head]) head += 1;
  while (head + tail < most && own.at(-1 - tail) === theirs.at(-1 - tail)) tail += 1;
  const end = own.length - tail;
  return [own.slice(0, head).join(""), own.slice(head, end).join(""), own.slice(end).join("")];
}
