// npm runs this when the checkout is packed, linked or installed from git.
import { isBeingPacked } from "./lib/launch.mjs";
import { ROOT } from "./lib/paths.mjs";
import { INSTALLING } from "./lib/pnpm.mjs";
import { EVERYTHING, makeReady } from "./lib/ready.mjs";
import { main } from "./lib/steps.mjs";

// A packed copy gets its own SQLite when it is installed. A linked one uses the checkout's.
const isLinked = !isBeingPacked(process.env.npm_command, ROOT);

if (!process.env[INSTALLING]) {
  await main(() => makeReady(EVERYTHING.filter((need) => need !== "sqlite" || isLinked)));
}
