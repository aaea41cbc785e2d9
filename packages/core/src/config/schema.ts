import * as z from "zod";
import { CHECKS } from "../checks/index.ts";
import { modelSettingsSchema } from "../model/settings.ts";
import { automationSettings } from "./automation-schema.ts";
import { instrumentSettings } from "./instrument-schema.ts";

const name = z.string().trim().min(1);
const globs = z.array(name);

const settings = z.strictObject({
  include: globs.optional().describe("Globs of further files that belong to the pile."),
  exclude: globs.optional().describe("Globs of files that are left out of the pile."),
  roles: z
    .record(z.string().min(1), z.enum(["instruction", "note", "log", "state"]))
    .optional()
    .describe("The role of the files that each glob matches."),
  levels: z
    .partialRecord(z.enum(CHECKS.map((check) => check.id)), z.enum(["off", "shadow", "on"]))
    .optional()
    .describe("The level of each check, by its id."),
  aliases: z
    .record(name, z.array(name))
    .optional()
    .describe("For each name, the other names that deliberately mean the same thing."),
  glossary: z
    .record(name, z.array(name))
    .optional()
    .describe("For each preferred term, the other spellings that should give way to it."),
  distinct: z
    .array(z.array(name).min(2))
    .optional()
    .describe("Lists of names that look alike, but are different things."),
  rivals: z
    .record(name, z.array(name))
    .optional()
    .describe("For each job that one tool has in a project, the tools that compete for it."),
  rumorDays: z.int().positive().optional().describe("How many days back a log entry can be a rumor."),
  tidyThresholds: z
    .strictObject({ archaeology: z.int().positive().optional(), density: z.int().positive().optional() })
    .optional()
    .describe("The scores from which tidy sends a section to a model."),
  pinnedStrings: z.array(z.string().min(1)).optional().describe("Words that every rewrite by tidy must keep."),
  startupWindowBytes: z.int().positive().optional().describe("How much an agent may load at start."),
});

export const projectConfigSchema = settings.extend({ $schema: z.string().optional() });

/** Only the user may name something outside the project. */
const attachedMemory = z
  .array(z.string().regex(/^(?!\.\.?$)[^/\\]+$/))
  .optional()
  .describe("Names of folders in Claude Code's projects folder whose notes belong to this project.");

const unattendedFixes = z
  .boolean()
  .optional()
  .describe("Let the weekly and monthly tiers write proven fixes that pass the safety rules.");

export const userConfigSchema = projectConfigSchema.extend({
  ...instrumentSettings,
  ...automationSettings,
  models: modelSettingsSchema.optional().describe("The optional model pass. docs/models.md describes it."),
  unattendedFixes,
  trendWeeks: z.int().min(0).max(520).optional().describe("How many weeks of git history the dashboard audits."),
  projects: z
    .record(z.string(), settings.extend({ ...instrumentSettings, unattendedFixes, attachedMemory }))
    .optional()
    .describe("Settings for one project, by its absolute path."),
});
