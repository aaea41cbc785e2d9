import type { Check, Facts } from "../checks/check.ts";
import { CHECKS } from "../checks/index.ts";
import { settledClaim } from "../checks/settled-claim.ts";
import { unusedIgnore } from "../checks/unused-ignore.ts";
import { memoize } from "../collections.ts";
import type { Config, Level } from "../config/config.ts";
import { messageOf } from "../errors.ts";
import { searchedCode } from "../evidence/searched-code.ts";
import type { Gathering } from "../evidence/source.ts";
import { PROSE_CHECKS } from "../model/prose-checks.ts";
import type { Ignore } from "../parse/ignores.ts";
import type { Audit, Result } from "./audit.ts";
import { applyIgnores } from "./ignores.ts";
import { fingerprintOf } from "./settle.ts";

interface Verdicts extends Pick<Audit, "unverified" | "confirmed"> {
  results: Result[];
}

export type Outcome = Verdicts & Pick<Audit, "checksRun" | "checksFailed">;

export function levelOf(check: Check, { levels }: Config): Level {
  return levels[check.id] ?? check.level ?? "on";
}

/**
 * Git works on another core, but only as long as somebody serves its pipes. So each check has a turn of the event loop
 * to itself. They begin after the search of the code, which git's last errands wait for.
 */
const turnsOf = memoize(({ after }: Gathering): (() => Promise<void>) => {
  const nextTurn = (): Promise<void> => new Promise((resolve) => setImmediate(resolve));
  let last = nextTurn().then(() => after(searchedCode));
  return () => {
    last = last.then(nextTurn);
    return last;
  };
});

async function runOne(check: Check, facts: Facts, gathering: Gathering): Promise<Verdicts> {
  const { get } = gathering;
  const needs = Object.entries(check.needs ?? {}).map(async ([name, source]) => [name, await get(source)] as const);
  const evidence = Object.fromEntries(await Promise.all(needs));
  await turnsOf(gathering)();
  const shadow = levelOf(check, facts.config) === "shadow";
  const verdicts: Verdicts = { results: [], unverified: [], confirmed: [] };
  for (const verdict of check.run(facts, evidence)) {
    if ("unverified" in verdict) verdicts.unverified.push(fingerprintOf({ check, subject: verdict.unverified }));
    else if ("confirmed" in verdict) verdicts.confirmed.push(verdict);
    else verdicts.results.push({ ...verdict, check, shadow });
  }
  return verdicts;
}

/** Only a model's pass, or a saved run, can tell whether a comment for its own checks is in use. */
function canBeJudged({ ignore }: { ignore: Ignore }, { ledger }: Facts): boolean {
  return (ledger !== undefined || ignore.check !== settledClaim.id) && !PROSE_CHECKS.some((id) => id === ignore.check);
}

/** A check that fails is reported as such, and the others go on. */
export async function runChecks(gathering: Gathering, withCode: boolean): Promise<Outcome> {
  const { facts, skip } = gathering;
  const wanted = CHECKS.filter(
    (check) => levelOf(check, facts.config) !== "off" && (withCode || !check.needs || check.runsWithoutCode),
  );
  const checksFailed: string[] = [];
  async function runAll(checks: Check[], known: Facts): Promise<Verdicts[]> {
    const each = checks.map((check) =>
      runOne(withCode ? check : { ...check, needs: {} }, known, gathering).catch((error: unknown) => {
        checksFailed.push(check.id);
        skip(`the ${check.id} check`, `it failed: ${messageOf(error)}`);
        return [];
      }),
    );
    return (await Promise.all(each)).flat();
  }
  const first = await runAll(
    wanted.filter((check) => !check.readsConfirmed),
    facts,
  );
  const confirmed = first.flatMap((verdicts) => verdicts.confirmed);
  const all = [
    ...first,
    ...(await runAll(
      wanted.filter((check) => check.readsConfirmed),
      { ...facts, confirmed },
    )),
  ];
  const checksRun = wanted.map(({ id }) => id).filter((id) => !checksFailed.includes(id));
  const idle = CHECKS.filter(({ id, level }) => !checksRun.includes(id) && level !== "off").map(({ id }) => id);
  const { kept, unusedIgnores } = applyIgnores(
    all.flatMap(({ results }) => results),
    facts.files,
    idle,
  );
  const unused = wanted.includes(unusedIgnore)
    ? await runOne(
        unusedIgnore,
        { ...facts, unusedIgnores: unusedIgnores.filter((one) => canBeJudged(one, facts)) },
        gathering,
      )
    : undefined;
  return {
    results: [...kept, ...(unused?.results ?? [])],
    unverified: all.flatMap(({ unverified }) => unverified),
    confirmed,
    checksRun,
    checksFailed,
  };
}
