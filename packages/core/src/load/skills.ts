import { memoize, sum } from "../collections.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import { fieldText } from "../pile/scoping.ts";
import { nameOf } from "../tree/paths.ts";

const MAX_DESCRIPTION = 1536;

/** A skill's body loads on use, but its description is in every conversation. */
export const listedBytesOf = memoize((file: PileFile): number => {
  const { fields } = documentOf(file).frontmatter;
  if (nameOf(file.path) !== "SKILL.md" || fields.get("disable-model-invocation") === "true") return 0;
  const parts = ["description", "when_to_use"].map((key) => fieldText(file.text, key)?.text.trim() ?? "");
  return Math.min(sum(parts.map((part) => Buffer.byteLength(part))), MAX_DESCRIPTION);
});
