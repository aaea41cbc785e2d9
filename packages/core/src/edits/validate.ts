import { commentsOf } from "../parse/comments.ts";
import { generatedBlocks } from "../parse/generated.ts";
import type { PileFile } from "../pile/pile.ts";
import { overlaps } from "../text/span.ts";
import { type Patch, type Plan, RefusedError, textAfter } from "./plan.ts";

export function changedSincePreview(path: string): RefusedError {
  return new RefusedError(`${path} has changed since the preview. Look at the new preview, and apply that.`);
}

export function outsideThePile(path: string): RefusedError {
  return new RefusedError(`${path} lies outside the pile, and only pile files are edited. Edit it by hand.`);
}

/** The tool that would write over one of the changes. */
export function generatorOf({ before, changes }: Patch): string | undefined {
  const text = before ?? "";
  return generatedBlocks(commentsOf(text), text.length).find((block) => {
    // A block that runs to the end of the file also takes in what is added there.
    const isOpenEnded = block.end === text.length && (block.start === 0 || !text.endsWith(">"));
    return changes.some((change) => overlaps(block, change) || (isOpenEnded && change.start === text.length));
  })?.tool;
}

/** Throws unless the plan may be written to the pile as it is now. */
export function validatePlan({ patches }: Plan, pile: readonly Pick<PileFile, "path" | "text">[]): void {
  if (patches.every((patch) => textAfter(patch) === patch.before)) {
    throw new RefusedError("This edit changes nothing. Change the text, and apply it again.");
  }
  for (const patch of patches) {
    const file = pile.find(({ path }) => path === patch.path);
    if (!file && patch.before !== null) throw outsideThePile(patch.path);
    if (file && file.text !== patch.before) throw changedSincePreview(patch.path);
    const tool = generatorOf(patch);
    if (tool) throw new RefusedError(`${tool} generates this part of ${patch.path}. Change what it is made from.`);
  }
}
