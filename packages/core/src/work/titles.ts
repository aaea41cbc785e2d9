import { parentsOf, type Statement } from "../parse/statement.ts";
import { stemSet } from "../similarity/terms.ts";
import { memoizeText } from "../text/memoize-text.ts";
import { labelsIn } from "./labels.ts";
import { sectionOf } from "./sections.ts";
import { type Activity, isTelling, topicOf } from "./topic.ts";

/** Headings that sort work by urgency or state, and so name no feature. */
const SORTING = stemSet(`
  status current recent latest task priority high medium low critical immediate short long term feature functionality next
  step phase work change major minor progress key milestone goal technical implementation implement general other item issue
  tracking summary overview detail note context active week future left known remaining planned focus subtask
  capability caveat checklist sprint gotcha highlight debt open`);

/** What stands above a statement, nearest first: its parent items, the line that opens its list, and its headings. */
export function titlesAbove(statement: Statement): string[] {
  const { headings, kind } = statement;
  const parents = parentsOf(statement);
  const { lead } = parents.at(-1) ?? statement;
  const isLed = kind !== "sentence" && lead && lead.text.length < 80 && /(?::|\*\*)\W*$/.test(lead.text);
  return [...parents.map(({ text }) => text), ...(isLed ? [lead.text] : []), ...headings.toReversed()];
}

/** The words by which a title names a feature. */
export const featureIn = memoizeText((title): ReadonlySet<string> => {
  return new Set([...topicOf(title).terms].filter((term) => isTelling(term) && !SORTING.has(term)));
});

/** The feature that work is listed under. The outermost title is the file's, and names the whole project. */
export function featureAbove(above: readonly string[]): ReadonlySet<string> {
  const named = above.slice(0, -1).find((title, at) => at < 3 && featureIn(title).size > 0 && !isPlainSection(title));
  return featureIn(named ?? "");
}

function isPlainSection(title: string): boolean {
  return sectionOf(title) !== undefined && labelsIn(title).length === 0 && !/[✅(]/u.test(title);
}

/** Titles under which a bare subject is one to look into, to test or to write about, and not one to build. */
const ACTIVITIES: [RegExp, Activity][] = [
  [/^\W*(?:\w+ )?to (?:investigate|research|explore|evaluate)\W*$/i, "plan"],
  [/^\W*(?:(?:documentation|docs) (?:status|progress|needed|gaps)|to document)\W*$/i, "document"],
  [/^[^a-z]*(?:(?:code|api|user|technical|update) )?(?:documentation|docs)\W*$/i, "document"],
  [/^[^a-z]*(?:(?:manual|runtime) )?(?:verification|validation|qa)\W*(?:$|\()/i, "test"],
  [/\b(?:specifications?|design documentation) *(?:complete|✅)\W*$/i, "plan"],
  [/^[^a-z]*(?:design|architecture|architectural) decisions\b/i, "plan"],
  [
    /^[^a-z]*(?:(?:unit|integration|e2e|end-to-end|manual|widget|ui|automated) )?test(?:s|ing)?(?: (?:status|strategy|plan|coverage|needed|checklist))?\W*$/i,
    "test",
  ],
];

export function activityAbove(above: readonly string[]): Activity | undefined {
  return ACTIVITIES.find(([pattern]) => above.some((title) => pattern.test(title)))?.[1];
}

const keyIn = memoizeText((title): string => labelsIn(title)[0]?.keys[0] ?? "");

/** The ticket or phase that work is listed under. */
export function keyAbove(above: readonly string[]): string | undefined {
  return above.map(keyIn).find(Boolean);
}
