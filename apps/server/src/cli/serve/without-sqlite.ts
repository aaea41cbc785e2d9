import { auditFolder } from "@pilecheck/core";
import { userConfigPath } from "../../data-folder.ts";
import { ensureDemo } from "../../demo/generate.ts";
import { demoEnvironment } from "../../demo/place.ts";
import { missingSqlite } from "../sqlite.ts";
import { demoNotice } from "./notices.ts";
import { topOfScorecard } from "./scorecards.ts";
import type { Surroundings } from "./surroundings.ts";

/** The dashboard needs a database and an audit does not, so the user still gets the findings before the failure. */
export async function auditWithoutSqlite(folders: string[], demo: boolean, around: Surroundings): Promise<never> {
  const { env, color, print } = around;
  for (const dir of folders) {
    print(topOfScorecard(await auditFolder({ dir, env, userConfigPath: userConfigPath(env) }), { color, demo: false }));
  }
  if (demo || folders.length === 0) {
    const dir = await ensureDemo(env, new Date());
    print(topOfScorecard(await auditFolder({ dir, env: demoEnvironment(env) }), { color, demo: true }));
    print(demoNotice());
  }
  throw missingSqlite(env);
}
