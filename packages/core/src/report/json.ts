import { unicodeEscape } from "../text/printable.ts";

// JSON allows these as they are, but a terminal or a CI runner would obey them.
const OBEYED = /[\u007f-\u009f\u2028\u2029\u202a-\u202e\u2066-\u2069]|#(?=#\[)/g;

export function renderJson(report: object): string {
  return `${JSON.stringify(report, null, 2).replace(OBEYED, unicodeEscape)}\n`;
}
