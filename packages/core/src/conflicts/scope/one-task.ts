import { memoize } from "../../collections.ts";
import type { PileFile } from "../../pile/pile.ts";
import { anyOf } from "../words.ts";
import { labelOf } from "./passages.ts";

const OF_ONE_TASK = anyOf(
  "\\d\\w*|tasks|plans?|sessions?|reports?|summary|reviews?|analysis|completed?|fix(?:es)?|bugs?|reflections?|handoff|handover|creative|archive|refactor\\w*|migration",
);

/** Such a file also turns up among rules. */
const REPORT = anyOf("summary|report");

/** A committed note that is named for one piece of work speaks of that work, and nobody keeps it up afterwards. */
export const isOfOneTask = memoize(
  (file: PileFile): boolean =>
    (file.role !== "instruction" || (file.loading !== "start" && REPORT.test(labelOf(file)))) &&
    file.origin === "project" &&
    OF_ONE_TASK.test(labelOf(file)),
);
