import { existsSync, readFileSync, realpathSync } from "node:fs";
import { relative } from "node:path";
import { introducedBy } from "@pilecheck/core/audit/introduced";
import { isProse } from "@pilecheck/core/pile/traits";
import { plural } from "@pilecheck/core/text/wording";
import * as z from "zod";
import { pileOf } from "../review/trial.ts";
import { auditSite, type Desk, locationOf, type Site } from "../writer/site.ts";
import { asData, linesBrought, linesFor } from "./for-agent.ts";
import { isOutstanding, standingFindings } from "./standing-findings.ts";

const replacement = z.object({ old_string: z.string(), new_string: z.string(), replace_all: z.boolean().optional() });

/** What Claude Code sends on stdin, as far as it matters here. */
export const hookInput = z.object({
  hook_event_name: z.string(),
  cwd: z.string().optional(),
  tool_input: z.looseObject({ file_path: z.string().optional() }).optional(),
  tool_response: z.object({ originalFile: z.string().nullish() }).optional().catch(undefined),
});

type HookInput = z.infer<typeof hookInput>;

/** Claude Code puts anything past 10,000 characters into a file. */
const MAX_TOLD = 6000;
const WORST = 3;
const AGENT_FOLDER = /(?:^|[\\/])(?:\.\w+|hooks|skills)[\\/]/;

/** The file before the tool changed it, or undefined for a tool that changed nothing. */
function textBefore(
  location: string,
  { tool_input: input = {}, tool_response: response }: HookInput,
): string | undefined {
  const edits = z.array(replacement).safeParse(input.edits ?? [input]).data;
  if (!edits && input.content === undefined) return undefined;
  if (typeof response?.originalFile === "string") return response.originalFile;
  // A file that was written whole is all new.
  if (!edits) return "";
  return edits.reduceRight(
    (text, { old_string: old, new_string: fresh, replace_all: all }) =>
      fresh === "" ? `${text}\n${old}` : text[all ? "replaceAll" : "replace"](fresh, () => old),
    readFileSync(location, "utf8"),
  );
}

function withinLimit(lines: string[]): string[] {
  let length = 0;
  const kept = lines.filter((line) => {
    length += line.length;
    return length <= MAX_TOLD;
  });
  return kept.length < lines.length ? [...kept, "and more, which `pilecheck audit` lists"] : kept;
}

/** By its name alone, since most edits are to code and should cost the agent no audit. */
export function mayBeRead(dir: string, { tool_input: input }: HookInput): boolean {
  const path = input?.file_path;
  return path !== undefined && (isProse(path) || AGENT_FOLDER.test(relative(dir, path)));
}

/** What an edit to a pile file broke. What was wrong before is not the edit's doing, and is not told. */
export async function afterEdit(site: Site, input: HookInput): Promise<string | undefined> {
  const given = input.tool_input?.file_path;
  if (!given || !existsSync(given)) return undefined;
  const location = realpathSync.native(given);
  if (!(await pileOf(site)).rawFiles.some(({ path }) => locationOf(site, path) === location)) return undefined;
  const old = textBefore(location, input);
  if (old === undefined) return undefined;
  const [before, after] = await Promise.all([
    auditSite(site, new Map([[location, Buffer.from(old)]])),
    auditSite(site),
  ]);
  const broken = introducedBy(before, after).filter(({ finding }) => !finding.shadow && finding.severity !== "info");
  if (broken.length === 0) return undefined;
  const advice = "Mend what you wrote, or ask the user where two places disagree.";
  return `pilecheck: this edit brought ${plural(broken.length, "finding")}. ${advice}\n${asData(withinLimit(linesBrought(after, broken)))}`;
}

export async function atStart(desk: Desk, site: Site): Promise<string | undefined> {
  const audit = await auditSite(site);
  const red = (await standingFindings(desk, audit)).filter(
    (finding) => finding.severity === "red" && isOutstanding(finding),
  );
  if (red.length === 0) return undefined;
  const worst = withinLimit(linesFor(audit, red.slice(0, WORST), { receipts: 0 }));
  return `pilecheck: your instructions and notes have ${plural(red.length, "open red finding")}. Trust the code over those lines.\n${asData(worst)}`;
}
