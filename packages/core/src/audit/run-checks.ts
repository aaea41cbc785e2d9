import type { Check, Facts } from "../checks/check.ts";
import { CHECKS } from "../checks/index.ts";
import { unusedIgnore } from "../checks/unused-ignore.ts";
import type { Config, Level } from "../config/config.ts";
import { messageOf } from "../errors.ts";
import type { Gathering } from "../evidence/source.ts";
import type { Result } from "./audit.ts";
import { applyIgnores } from "./ignores.ts";
import { fingerprintOf } from "./settle.ts";

export interface Outcome {
  results: Result[];
  /** The fingerprints of causes that could be neither proved nor ruled out. */
  unverified: string[];
  checksRun: string[];
  checksFailed: string[];
}

function levelOf(check: Check, { levels }: Config): Level {
  return levels[check.id] ?? check.level ?? "on";
}

function isResult(outcome: Result | string): outcome is Result {
  return typeof outcome !== "string";
}

/** Gives the fingerprint alone of what is unverified. */
async function runOne(check: Check, facts: Facts, { get }: Gathering): Promise<(Result | string)[]> {
  const needs = Object.entries(check.needs ?? {}).map(async ([name, source]) => [name, await get(source)] as const);
  const evidence = Object.fromEntries(await Promise.all(needs));
  const shadow = levelOf(check, facts.config) === "shadow";
  return check
    .run(facts, evidence)
    .map((draft) =>
      "unverified" in draft ? fingerprintOf({ check, subject: draft.unverified }) : { ...draft, check, shadow },
    );
}

/** A check that fails is reported as such, and the others go on. */
export async function runChecks(gathering: Gathering, withCode: boolean): Promise<Outcome> {
  const { facts, skip } = gathering;
  const wanted = CHECKS.filter((check) => levelOf(check, facts.config) !== "off" && (withCode || !check.needs));
  const checksFailed: string[] = [];
  const each = await Promise.all(
    wanted.map((check) =>
      runOne(check, facts, gathering).catch((error: unknown) => {
        checksFailed.push(check.id);
        skip(`the ${check.id} check`, `it failed: ${messageOf(error)}`);
        return [];
      }),
    ),
  );
  const checksRun = wanted.map(({ id }) => id).filter((id) => !checksFailed.includes(id));
  const idle = CHECKS.filter(({ id, level }) => !checksRun.includes(id) && level !== "off").map(({ id }) => id);
  const { kept, unusedIgnores } = applyIgnores(each.flat().filter(isResult), facts.files, idle);
  const unused = wanted.includes(unusedIgnore)
    ? await runOne(unusedIgnore, { ...facts, unusedIgnores }, gathering)
    : [];
  const unverified = each.flat().filter((outcome) => typeof outcome === "string");
  return { results: [...kept, ...unused.filter(isResult)], unverified, checksRun, checksFailed };
}
