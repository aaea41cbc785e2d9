import { type Counsel, counselOf } from "@pilecheck/core/edits/model-fixes";
import { totalSpend } from "@pilecheck/core/model/spend";
import { diskTree } from "@pilecheck/core/tree/disk-tree";
import type { Site } from "../../writer/site.ts";
import { type ModelFlags, planOf, tellSpend } from "../model-flags.ts";

/** Does the work with the model that the flags or the configuration name, if any, and then says what it cost. */
export async function withCounsel<Result>(
  site: Site,
  flags: ModelFlags,
  work: (counsel: Counsel | undefined) => Promise<Result>,
): Promise<Result> {
  const plan = await planOf(site, flags);
  const counsel = plan && counselOf(plan.setup, diskTree(site.dir));
  const started = performance.now();
  try {
    return await work(counsel);
  } finally {
    const models = counsel?.gate.spend ?? [];
    const usage = { ...totalSpend(models), dropped: 0, models };
    if (usage.calls > 0) tellSpend({ usage, milliseconds: performance.now() - started, deferred: [], filesRead: [] });
  }
}
