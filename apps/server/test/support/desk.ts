import { readFileSync } from "node:fs";
import { join } from "node:path";
import { planOf } from "@pilecheck/core/edits/plan";
import { decode } from "@pilecheck/core/text/decode";
import { siteOf } from "../../src/writer/site.ts";
import { writeEdit } from "../../src/writer/write.ts";
import { createWorld } from "./world.ts";

/** A project on disk, and the writer with a database of its own. */
export function createDesk(files = {}) {
  const world = createWorld();
  const desk = world.context;
  const dir = world.folder("shop", files);
  const site = siteOf(desk, dir);
  const read = (path) => readFileSync(join(dir, path), "utf8");

  function replacing(path, old, fresh) {
    const text = decode(readFileSync(join(dir, path)));
    const start = text.indexOf(old);
    return planOf("Edit", [{ file: { path, text }, start, end: start + old.length, text: fresh }]);
  }

  const write = (plan) => writeEdit(desk, { site, plan, source: "fix" });
  return { ...world, desk, dir, site, read, replacing, write };
}
