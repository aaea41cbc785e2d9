import { EVERYTHING, makeReady } from "./lib/ready.mjs";
import { announce, main } from "./lib/steps.mjs";

await main(async () => {
  await makeReady(EVERYTHING);
  announce("dist/cli.js is up to date");
});
