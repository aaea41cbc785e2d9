import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

test.each([
  ["The API is on port 80800.", ["yellow: 80800"]],
  ["Open http://localhost:300000/admin.", ["yellow: 300000"]],
  ["The printer is 192.168.1.256.", ["yellow: 192.168.1.256"]],
  ["The docs are at https:/docs.kelp.test/start.", ["yellow: https:/docs.kelp.test"]],
  ["The docs are at htps://docs.kelp.test.", ["yellow: htps://docs.kelp.test"]],
  ["The docs are at https://docs..kelp.test.", ["yellow: https://docs..kelp.test"]],
  ["The API is on port 65535 of 192.168.1.255, at https://kelp.test/a...b.", []],
  ["The host has version 10.0.300.7.", []],
  ["The parser rejects port 99999.", []],
  ["Open http://localhost:<port> or https://{host}/.", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("malformed-value", { "CLAUDE.md": text })).toEqual(findings);
});
