import { daysBetween, findDate } from "../../parse/dates.ts";
import { documentOf } from "../../parse/document.ts";
import type { PileFile } from "../../pile/pile.ts";
import { plural } from "../../text/wording.ts";

const DATE_FIELDS = ["modified", "updated", "last_updated", "lastUpdated", "date", "created"];
const DATE_LINE = /^\W*(?:last[ -])?(?:updated|modified|reviewed|verified|written|date)\b.{0,40}/im;

/** "; the note is 120 days old", for a file that says when it was written, since nothing else shows an agent its age. */
export function ageRemark(file: PileFile, today: string): string {
  const { fields } = documentOf(file).frontmatter;
  const stamps = [...DATE_FIELDS.map((field) => fields.get(field)), DATE_LINE.exec(file.text.slice(0, 2000))?.[0]];
  const date = stamps.map((stamp) => findDate(stamp ?? "")?.date).find(Boolean);
  const days = date ? Math.round(daysBetween(date, today)) : 0;
  return days > 0 ? `; the ${file.role === "instruction" ? "file" : "note"} is ${plural(days, "day")} old` : "";
}
