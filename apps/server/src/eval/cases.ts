import { findingsInExample } from "@pilecheck/core/cases/planted";
import { isStillReported } from "@pilecheck/core/cases/saved-case";
import { CHECKS } from "@pilecheck/core/checks/index";
import { readCases } from "./case-folder.ts";

export interface CaseScores {
  planted: { check: string; found: boolean; twinSpared: boolean }[];
  saved: { check: string; file: string; stillReported: boolean }[];
}

/** Replays each check's planted fault and its clean twin, and the false alarms that the user has saved. */
export async function replayCases(env: NodeJS.ProcessEnv): Promise<CaseScores> {
  const planted = CHECKS.map(async (check) => ({
    check: check.id,
    found: (await findingsInExample(check, "flagged")).length > 0,
    twinSpared: (await findingsInExample(check, "clean")).length === 0,
  }));
  const saved = readCases(env).map(async (one) => ({
    check: one.check,
    file: one.file,
    stillReported: await isStillReported(one),
  }));
  return { planted: await Promise.all(planted), saved: await Promise.all(saved) };
}

export function describeCases({ planted, saved }: CaseScores): string[] {
  const section = (title: string, total: number, faults: string[]): string[] => [
    `${title}: ${total - faults.length} of ${total}`,
    ...faults.map((fault) => `  ${fault}`),
  ];
  const missed = planted.flatMap(({ check, found }) => (found ? [] : `missed by ${check}`));
  const flagged = planted.flatMap(({ check, twinSpared }) => (twinSpared ? [] : `reported by ${check}`));
  const wrong = saved.flatMap(({ file, stillReported }) => (stillReported ? `still reported: ${file}` : []));
  return [
    ...section("Planted faults found", planted.length, missed),
    ...section("Clean twins spared", planted.length, flagged),
    ...(saved.length > 0 ? section("Saved false alarms gone", saved.length, wrong) : ["No false alarms are saved."]),
  ];
}
