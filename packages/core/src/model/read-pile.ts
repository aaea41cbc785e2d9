import type { Result } from "../audit/audit.ts";
import { entityResolver } from "../claims/entities.ts";
import { unique } from "../collections.ts";
import type { Gathering } from "../evidence/source.ts";
import { codeTasks, conflictTasks } from "./detector.ts";
import { type Extracted, extractorTasks } from "./extractor.ts";
import type { Gate } from "./gate.ts";
import type { Model, ModelSetup } from "./model.ts";
import { inFileOrder, sectionsOf } from "./sections.ts";
import { joinReadings, perform, type Reading, type Task } from "./task.ts";

export interface PileReading {
  extracted: Reading<Extracted>;
  detected: Reading<Result>;
  /** How many files there were to read. */
  files: number;
}

export function isAskedFor({ files }: { files: string[] }, { changedFiles }: ModelSetup): boolean {
  return !changedFiles || files.some((file) => changedFiles.includes(file));
}

/** Has the extractor and the detector read the pile. Nothing that they are sent depends on an offline check. */
export async function readPile(
  gathering: Gathering,
  withCode: boolean,
  gate: Gate,
  setup: ModelSetup,
): Promise<PileReading> {
  const { files, config } = gathering.facts;
  const { extractor, detector, judge } = setup.roles;
  const sections = [
    ...files.flatMap((file) => sectionsOf(file)),
    ...(setup.otherProjects ?? []).flatMap((file) => sectionsOf(file, true)),
  ].sort((a, b) => a.rank - b.rank || inFileOrder(a, b));
  const conflicts = detector.length > 0 ? conflictTasks(sections) : [];
  const claims =
    extractor.length > 0
      ? extractorTasks(sections, Object.keys({ ...config.aliases, ...config.glossary }), entityResolver(config.aliases))
      : [];
  const narratives = detector.length > 0 && withCode ? await codeTasks(sections, gathering) : [];

  const unread = new Set<{ files: string[] }>([...conflicts, ...claims, ...narratives]);
  const countUnread = (): number => unique([...unread].flatMap((task) => task.files)).length;
  const total = countUnread();
  const tell = (): void => setup.onProgress?.({ stage: "reading", filesRead: total - countUnread(), files: total });
  const keep = judge.length > 0 ? Math.round(setup.budget / 3) : 0;
  const performAll = async <Reply, Item>(tasks: Task<Reply, Item>[], models: Model[]): Promise<Reading<Item>> => {
    const each = tasks.map(async (task) => {
      const reading = await perform(task, gate, models, {
        priority: task.rank,
        keep: isAskedFor(task, setup) ? (Number.isFinite(keep) ? keep : 0) : Infinity,
      });
      if (reading.deferred.length === 0) unread.delete(task);
      tell();
      return reading;
    });
    return joinReadings(await Promise.all(each));
  };

  tell();
  const [found, extracted, refuted] = await Promise.all([
    performAll(conflicts, detector),
    performAll(claims, extractor),
    performAll(narratives, detector),
  ]);
  return { extracted, detected: joinReadings([found, refuted]), files: total };
}
