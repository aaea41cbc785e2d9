import { commitDays, fadingNotes } from "../hygiene/decay.ts";
import { daysBetween } from "../parse/dates.ts";
import { citeFile, defineCheck, type Verdict } from "./check.ts";

const MIN_WEIGHT = 0.2;

const note = (type: string): string => `---\ntype: ${type}\nmodified: 2025-01-10\n---\nReleases wait for the audit.`;

export const fadedNote = defineCheck({
  id: "faded-note",
  kind: "hygiene",
  finds: "A note of type project or reference that has faded with age, and has no claim that the code bears out.",
  why: "An agent trusts it as much as yesterday's, though what it describes has probably moved on.",
  example: {
    flagged: { ".claude/memory/freeze.md": note("project") },
    clean: { ".claude/memory/freeze.md": note("feedback") },
  },
  needs: { committed: commitDays },
  readsConfirmed: true,
  run({ files, today, firstSeen, confirmed = [] }, { committed }) {
    const renewed = new Set(confirmed.map((claim) => claim.confirmed.file));
    return fadingNotes(files).flatMap(({ file, type, halfLife, stamp, digest }): Verdict[] => {
      if (renewed.has(file)) return [];
      const dates = [
        ["dated", stamp],
        ["last committed", committed.get(file.path)],
        ["first seen", firstSeen?.get(digest)],
      ];
      const [how, date] = dates.find(([, day]) => day) ?? [];
      // Stored history that lacks this text shows that it is new.
      if (!date) return firstSeen ? [] : [{ unverified: [file.path] }];
      const weight = 0.5 ** (daysBetween(date, today) / halfLife);
      if (weight >= MIN_WEIGHT) return [];
      return [
        {
          subject: [file.path],
          severity: "info",
          message: `${file.path}, a ${type} note ${how} ${date}, has faded to ${(Math.floor(weight * 100) / 100).toFixed(2)}`,
          action: "Keep it with a new date, merge it into another note, or archive it",
          cites: [citeFile(file)],
        },
      ];
    });
  },
});
