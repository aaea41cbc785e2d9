import type { ModelRun, Result } from "../audit/audit.ts";
import type { Assertion } from "../claims/claim.ts";
import { groupBy, unique } from "../collections.ts";
import type { Gathering } from "../evidence/source.ts";
import type { Skipped } from "../report/types.ts";
import { listOf, plural } from "../text/wording.ts";
import { Gate } from "./gate.ts";
import { Bench } from "./judge.ts";
import type { ModelSetup } from "./model.ts";
import { newClaims, resultsOfClaims, resultsOfDetector, withoutRepeats } from "./model-results.ts";
import { isAskedFor, readPile } from "./read-pile.ts";
import { totalSpend } from "./spend.ts";
import type { Reading } from "./task.ts";

export interface ModelOutcome {
  /** The offline results, judged, and the model's own. */
  results: Result[];
  claims: Assertion[];
  run: ModelRun;
}

const MAX_NAMED_FILES = 10;

function unreadBy(role: string, { deferred }: Reading<unknown>, setup: ModelSetup): Skipped[] {
  const wanted = deferred.filter((task) => isAskedFor(task, setup));
  return [...groupBy(wanted, ({ why }) => why)].map(([why, tasks]) => ({
    what: `the ${role}'s reading of ${listOf(unique(tasks.flatMap(({ files }) => files)).sort(), MAX_NAMED_FILES)}`,
    why,
  }));
}

function unjudgedAmong(results: readonly Result[]): Skipped[] {
  const reasons = results.flatMap(({ judgement }) => (judgement?.verdict === "unjudged" ? judgement.reason : []));
  return [...groupBy(reasons, (why) => why)].map(([why, each]) => ({
    what: `the judge's verdict on ${plural(each.length, "finding")}`,
    why,
  }));
}

/** Reads, checks and judges. Whatever a model does, every offline result is among those returned. */
export async function runModelPass(
  offline: Result[],
  gathering: Gathering,
  withCode: boolean,
  setup: ModelSetup,
): Promise<ModelOutcome> {
  const started = performance.now();
  const gate = new Gate(setup.replay ? { ...setup, budget: 0 } : setup);
  const { extracted, detected, files } = await readPile(gathering, withCode, gate, setup);
  const unread = new Set([...extracted.deferred, ...detected.deferred].flatMap((task) => task.files));
  const claims = newClaims(
    extracted.items.filter((item) => item !== undefined),
    gathering.facts.assertions,
  );
  const groups = [
    offline,
    resultsOfDetector(detected.items.filter((item) => item !== undefined)),
    await resultsOfClaims(claims, offline, gathering, withCode),
  ];

  setup.onProgress?.({ stage: "judging", filesRead: files - unread.size, files });
  const bench = new Bench(gate, setup, gathering.tree);
  const [judged = [], ...fromModel] = setup.roles.judge.length > 0 ? await bench.judge(groups) : groups;
  const results = withoutRepeats(judged, fromModel.flat());

  const deferred = [
    ...unreadBy("extractor", extracted, setup),
    ...unreadBy("detector", detected, setup),
    ...unjudgedAmong(results),
    ...unique(bench.absences).map((why) => ({ what: "a panel member's verdict on red findings", why })),
  ];
  const dropped = bench.dropped + [...extracted.items, ...detected.items].filter((item) => item === undefined).length;
  const models = gate.spend.filter(({ calls, cached }) => calls + cached > 0);
  const readsAll = setup.roles.extractor.length > 0 && setup.roles.detector.length > 0;
  const paths = [...gathering.facts.files, ...(setup.otherProjects ?? [])].map(({ path }) => path);
  return {
    results: setup.replay ? results.map(withoutExcuse) : results,
    claims: claims.map(({ assertion }) => assertion),
    run: {
      usage: { ...totalSpend(models), dropped, models },
      milliseconds: Math.round(performance.now() - started),
      deferred: setup.replay ? [] : deferred,
      filesRead: readsAll ? paths.filter((path) => !unread.has(path)) : [],
    },
  };
}

/** In a replay no judge was asked, so there is no failure to tell of. */
function withoutExcuse(result: Result): Result {
  const { judgement } = result;
  return judgement?.verdict === "unjudged"
    ? { ...result, judgement: { ...judgement, reason: "no judge has seen it as it stands" } }
    : result;
}
