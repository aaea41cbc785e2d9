import { stateUpdates, type Updates } from "../load/updates.ts";
import { daysBetween, findDate } from "../parse/dates.ts";
import { documentOf } from "../parse/document.ts";
import type { PileFile } from "../pile/pile.ts";
import type { GitReceipt } from "../report/types.ts";
import { spanOf } from "../text/span.ts";
import { type Cite, citeFile, citeLines, type Draft, defineCheck, type Facts } from "./check.ts";

const MAX_LAG_DAYS = 21;
const STAMP = /\b(?:updated|as of|modified)\b.{1,40}/gi;

interface Moment {
  date: string;
  cite?: Cite;
  proof?: GitReceipt;
}

function newest(moments: readonly Moment[]): Moment | undefined {
  return moments.toSorted((a, b) => Date.parse(b.date) - Date.parse(a.date))[0];
}

/** By git or by its own "Last updated", whichever is later. */
function lastUpdate(file: PileFile, { ofFile }: Updates): Moment | undefined {
  const change = ofFile.get(file);
  if (change === "edited") return undefined;
  const stamps = [...file.text.matchAll(STAMP)].flatMap((match) => {
    const date = findDate(match[0])?.date;
    return date ? [{ date, cite: citeLines(file, spanOf(match), "the whole file") }] : [];
  });
  if (!change) return newest(stamps);
  const { commit, date } = change;
  return newest([...stamps, { date, proof: { source: "git", commit, date, quote: `last changed ${file.path}` } }]);
}

/** The last commit, or without git the newest entry of the project's logs. */
function lastWork({ files, today }: Facts, { latest }: Updates): Moment | undefined {
  if (latest)
    return {
      date: latest.date,
      proof: { source: "git", commit: latest.commit, date: latest.date, quote: "the last commit" },
    };
  const logs = files.filter(({ role, origin }) => role === "log" && origin === "project");
  const entries = logs.flatMap((log) => documentOf(log).statements);
  return newest(
    entries.flatMap((entry) =>
      entry.date && entry.date <= today ? [{ date: entry.date, cite: citeLines(entry.file, entry, "later work") }] : [],
    ),
  );
}

const LOG = "## 2026-03-30\n\nTuned the cache.";

export const laggingState = defineCheck({
  id: "lagging-state",
  kind: "hygiene",
  finds: "A state file that was last updated more than three weeks before the last commit or, without git, log entry.",
  why: "The agent takes it for what is going on now, and picks up work that has moved on.",
  example: {
    flagged: { "NOW.md": "Last updated: 2026-03-08", "LOG.md": LOG },
    clean: { "NOW.md": "Last updated: 2026-03-09", "LOG.md": LOG },
  },
  needs: { updates: stateUpdates },
  run(facts, { updates }) {
    const work = lastWork(facts, updates);
    const states = facts.files.filter(
      ({ role, origin, text }) => role === "state" && origin === "project" && text.trim(),
    );
    return states.flatMap((file): Draft[] => {
      const update = lastUpdate(file, updates);
      if (!work || !update) return [];
      const days = daysBetween(update.date, work.date);
      if (!(days > MAX_LAG_DAYS)) return [];
      return [
        {
          subject: [file.path],
          severity: "yellow",
          message: `${file.path} was last updated ${Math.floor(days / 7)} weeks before the last ${work.proof ? "commit" : "log entry"}`,
          action: `Bring ${file.path} up to date, or remove it`,
          cites: [update.cite ?? citeFile(file), ...(work.cite ? [work.cite] : [])],
          proof: [update, work].flatMap(({ proof }) => proof ?? []),
        },
      ];
    });
  },
});
