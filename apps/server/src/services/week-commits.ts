import { openRepository } from "@pilecheck/core/git/repository";
import { gitLines } from "@pilecheck/core/git/run-git";
import { addDays, endOfWeek, weekOf } from "../calendar.ts";

export interface WeekCommit {
  week: string;
  commit: string;
  date: string;
}

/**
 * The commit that was current at the end of this week and of those before it, along first parents, newest first. A week
 * before the first commit, or beyond a shallow clone, has none.
 */
export async function weekCommits(
  folder: string,
  env: NodeJS.ProcessEnv,
  now: Date,
  count: number,
): Promise<WeekCommit[]> {
  const { repository } = await openRepository(folder, env);
  if (!repository?.commit || count === 0) return [];
  const lines = await gitLines(repository.git, ["rev-list", "--first-parent", "--timestamp", repository.commit, "--"]);
  const commits = lines.map((line) => line.split(" ")).map(([time, id = ""]) => ({ id, time: Number(time) * 1000 }));
  return Array.from({ length: count }, (_, weeksAgo) => addDays(now, -7 * weeksAgo)).flatMap((day) => {
    const end = endOfWeek(day).getTime();
    const current = commits.find(({ time }) => time < end);
    return current ? { week: weekOf(day), commit: current.id, date: new Date(current.time).toISOString() } : [];
  });
}
