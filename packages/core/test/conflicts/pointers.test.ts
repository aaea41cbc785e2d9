import { expect, test } from "vitest";
import { disputedBetween } from "../support/conflicts.ts";

test.each([
  "do this",
  "do that",
  "do so",
  "do it this way",
  "do the following",
  "do the above",
  "do the same",
  "use both",
  "use that pattern",
  "use Redis for this",
  "edit these files",
  "push them to main",
  "run the steps below",
  "flag",
  "flag as a warning",
])("never and always %s are about different things", async (action) => {
  expect(await disputedBetween(`Never ${action}.`, `Always ${action}.`)).toEqual([]);
});

test.each([
  ["**Never write this (broken)**:\n\n    a()", "**Always** write this:\n\n    b()"],
  ["Don't report those.", "Report as a nit when the page is touched."],
  ["Avoid the following:", "Use the following:"],
  ["It must not be committed.", "It must be committed."],
  ["The following is banned.", "The following is preferred."],
  ["These are optional.", "These are required."],
  ["This is enabled.", "This is disabled."],
])("%j and %j point at different things", async (a, b) => {
  expect(await disputedBetween(a, b)).toEqual([]);
});

test.each([
  ["Never use `this`.", "Always use `this`."],
  ["Never use enums in this project.", "Always use enums in this project."],
  ["Never format a file before saving it.", "Always format a file before saving it."],
  ["Never write tests that sleep.", "Always write tests that sleep."],
  ["Never flag long lines.", "It is fine to flag long lines."],
  ["Never rebase.", "Always rebase."],
])("%j and %j name their object", async (a, b) => {
  expect(await disputedBetween(a, b)).toHaveLength(1);
});
