import { shortHash } from "@pilecheck/core/audit/settle";
import { memoize } from "@pilecheck/core/collections";
import { BY_HAND } from "@pilecheck/core/edits/fixes/index";
import { diffOf, withOwnLines } from "@pilecheck/core/edits/hunks";
import { RefusedError } from "@pilecheck/core/edits/plan";
import { maskSecrets } from "@pilecheck/core/text/secrets";
import type { Edit, Preview } from "../http/api.ts";
import type { Intent } from "../writer/record.ts";
import { writeEdit } from "../writer/write.ts";
import type { Context } from "./context.ts";
import { auditAgain } from "./edits.ts";

// A plan stays in the server between its preview and its Apply, so the page never holds a secret or names a file.

const MAX_PREVIEWS = 200;

const previewsOf = memoize((_: Context["db"]) => new Map<string, Intent>());

export function offer({ db }: Context, intent: Intent): Preview {
  const { site, plan, fingerprints } = intent;
  const id = shortHash([site.dir, JSON.stringify([plan, fingerprints])]);
  const previews = previewsOf(db);
  previews.delete(id);
  previews.set(id, intent);
  for (const old of [...previews.keys()].slice(0, -MAX_PREVIEWS)) previews.delete(old);
  return { id, summary: maskSecrets(plan.summary), diff: diffOf(plan) };
}

/** `texts` are the person's own lines for each hunk, or null for those left as proposed. */
export async function applyPreview(context: Context, id: string, texts?: (string | null)[]): Promise<Edit> {
  const intent = previewsOf(context.db).get(id);
  if (!intent) throw new RefusedError("This preview has expired. Look at the new preview, and apply that.");
  const plan = texts?.some((text) => text !== null) ? withOwnLines(intent.plan, texts) : intent.plan;
  const isOwn = plan !== intent.plan && intent.plan.summary !== BY_HAND;
  const summary = isOwn ? `${plan.summary} (edited)` : plan.summary;
  // Lines of the person's own may say neither side, so they settle nothing.
  const rulings = isOwn ? [] : (plan.rulings ?? []);
  return auditAgain(context, await writeEdit(context, { ...intent, plan: { ...plan, summary, rulings } }));
}
