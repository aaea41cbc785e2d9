import { type FolderOptions, InputError } from "@pilecheck/core";
import { loadModelSettings } from "@pilecheck/core/config/load-config";
import type { AuditRequest } from "./auditor.ts";

/**
 * An ordinary saved run calls no model, but uses what deep audits have remembered. Otherwise each edit of a note would
 * bring back every finding that the judge had dismissed.
 */
export async function withReplay({ replay, ...request }: AuditRequest): Promise<FolderOptions> {
  if (!replay || !request.userConfigPath) return request;
  const { setupOf } = await import("../providers/setup.ts");
  try {
    const setup = setupOf(await loadModelSettings(request.userConfigPath), request.env, {
      project: request.dir,
      tier: replay.tier,
    });
    return { ...request, model: setup && { ...setup, cache: replay.replies, replay: true } };
  } catch (error) {
    // A wrong model setting is for the next deep audit to report.
    if (error instanceof InputError) return request;
    throw error;
  }
}
