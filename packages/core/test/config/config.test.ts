import { join } from "node:path";
import { expect, test } from "vitest";
import * as z from "zod";
import { projectConfigSchema, userConfigSchema } from "../../src/config/schema.ts";
import { sandbox, write } from "../support/disk.ts";
import { findingsOf } from "../support/pile.ts";

test.each([
  ['{\n  "exclude": [\n}', /pilecheck.config.json is not valid JSON: .* on line 3/],
  ['{ "exclude": "a" }', /exclude: .*expected array/],
  ['{ "levels": { "dead-pth": "off" } }', /dead-pth/],
  ['{ "command": "rm" }', /Unrecognized key: "command"/],
  ['{ "projects": {} }', /Unrecognized key: "projects"/],
])("%s is refused with its cause", async (text, cause) => {
  await expect(findingsOf({ "pilecheck.config.json": text })).rejects.toThrow(cause);
});

test("comments and trailing commas are allowed", async () => {
  const config = '{ // not ours\n "exclude": ["CLAUDE.md",], }';
  expect(await findingsOf({ "CLAUDE.md": "[a](a.md)", "pilecheck.config.json": config })).toEqual([]);
});

test("the user's settings for a project win over the project's own", async () => {
  const box = sandbox({ "CLAUDE.md": "[a](a.md)", "pilecheck.config.json": '{ "levels": { "dead-path": "off" } }' });
  write(box.home, { "config.json": JSON.stringify({ projects: { [box.dir]: { levels: { "dead-path": "on" } } } }) });
  expect((await box.audit()).findings).toEqual([]);
  expect((await box.audit({ userConfigPath: join(box.home, "config.json") })).findings).toHaveLength(1);
});

// To write the schemas again, run this file with --update.
test.each([
  ["project", projectConfigSchema],
  ["user", userConfigSchema],
])("the JSON Schema of the %s's configuration is current", async (layer, schema) => {
  const json = `${JSON.stringify(z.toJSONSchema(schema, { io: "input" }), null, 2)}\n`;
  await expect(json).toMatchFileSnapshot(`../../../../docs/schemas/${layer}-config.schema.json`);
});
