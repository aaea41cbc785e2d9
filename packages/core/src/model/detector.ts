import { codeDetectorPrompt, type Detection, detectorPrompt, type Refutation } from "@pilecheck/prompts/detector";
import type { Result } from "../audit/audit.ts";
import { unique } from "../collections.ts";
import type { Surroundings } from "../evidence/source.ts";
import { speaksForProject } from "../pile/pile.ts";
import { bundlesOf, type Circle, circlesOf, halveBundle, sectionsIn } from "./bundles.ts";
import { toConflict, toRefuted } from "./detections.ts";
import { type Narrative, narrativesOf } from "./related-code.ts";
import { halves, inFileOrder, pack, type Section } from "./sections.ts";
import type { Task } from "./task.ts";

/** About 18,000 tokens. Most piles fit whole, and a model with a smaller window gets halves. */
const BUNDLE_SIZE = 72_000;

function conflictTask(bundle: Circle[]): Task<{ findings: Detection[] }, Result> {
  const sections = sectionsIn(bundle).sort(inFileOrder);
  return {
    rank: Math.min(...bundle.map(([centre]) => centre.rank)),
    files: unique(bundle.map(([centre]) => centre.file)),
    prompt: detectorPrompt(sections),
    verify: ({ findings }, { name }) => findings.map((finding) => toConflict(finding, sections, name)),
    canHalve: halveBundle(bundle).length > 0,
    halve: () => halveBundle(bundle).map(conflictTask),
  };
}

export function conflictTasks(sections: readonly Section[]): Task<{ findings: Detection[] }, Result>[] {
  return bundlesOf(circlesOf(sections), BUNDLE_SIZE).map(conflictTask);
}

function codeTask(narratives: Narrative[]): Task<{ refuted: Refutation[] }, Result> {
  const sections = narratives.map(({ section }) => section);
  const code = unique(narratives.flatMap((narrative) => narrative.code)).sort(inFileOrder);
  return {
    rank: sections[0]?.rank ?? 0,
    files: unique(sections.map(({ file }) => file)),
    prompt: codeDetectorPrompt(sections.toSorted(inFileOrder), code),
    verify: ({ refuted }, { name }) => refuted.map((refutation) => toRefuted(refutation, sections, code, name)),
    canHalve: narratives.length > 1,
    halve: () => halves(narratives).map(codeTask),
  };
}

/** These have their own calls, so that a change to the code does not send the whole pile again. */
export async function codeTasks(
  sections: readonly Section[],
  surroundings: Surroundings,
): Promise<Task<{ refuted: Refutation[] }, Result>[]> {
  const current = sections.filter(
    ({ source, foreign }) => !foreign && speaksForProject(source) && source.role !== "log" && !source.isProcedure,
  );
  return pack(await narrativesOf(current, surroundings), BUNDLE_SIZE).map(codeTask);
}
