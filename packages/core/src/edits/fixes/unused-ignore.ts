import { documentOf } from "../../parse/document.ts";
import { droppingLines } from "../entries.ts";
import { planOf } from "../plan.ts";
import type { Fix, Fixable } from "./fix.ts";

/** Not proven, since the comment may still be needed on another branch or machine. */
export function unusedIgnoreFixes({ cites }: Fixable): Fix[] {
  const changes = cites.map(({ file, span }) => {
    const { lines } = documentOf(file);
    const own = lines.between(lines.lineAt(span.start), lines.lineAt(span.end));
    const isAlone = file.text.slice(own.start, own.end).trim().length === span.end - span.start;
    return isAlone ? droppingLines(file, own) : { file, ...span, text: "" };
  });
  return [{ ...planOf("Take out the comment", changes), proven: false }];
}
