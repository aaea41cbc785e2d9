import { RefusedError } from "@pilecheck/core/edits/plan";
import { listOf } from "@pilecheck/core/text/wording";
import { selectEdits } from "../../db/edits.ts";
import { undoEdit } from "../../writer/undo.ts";
import { UNDOABLE } from "../../writer/vocabulary.ts";
import { tellDashboard, withDesk } from "../desk.ts";
import { say } from "../output.ts";

export function runUndo(id: string | undefined): Promise<void> {
  return withDesk(false, async (desk) => {
    const target = id ?? selectEdits(desk.db, { state: UNDOABLE })[0]?.id;
    if (target === undefined) throw new RefusedError("There is no edit to undo.");
    const { summary, files, project } = undoEdit(desk, target);
    say(`Undid "${summary}": restored ${listOf(files.map(({ path }) => path))} in ${project}`);
    await tellDashboard(desk, project);
  });
}
