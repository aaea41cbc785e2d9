import * as z from "zod";

const claim = z.string().trim().min(3).describe("Words of the statements that the probe tests.");

const probe = z.union(
  [
    z.strictObject({ claim, http: z.url({ protocol: /^https?$/ }) }),
    z.strictObject({ claim, tcp: z.string().regex(/^\S+:\d{1,5}$/, "must be HOST:PORT") }),
    z.strictObject({ claim, file: z.string().min(1) }),
  ],
  "must have a claim, and one of http (a URL), tcp (HOST:PORT) and file",
);

const analyzer = z.strictObject({
  language: z.string().min(1),
  extensions: z.array(z.string().regex(/^\.\w+$/, 'must be like ".zig"')).min(1),
  command: z.array(z.string().min(1)).min(1).describe("The program and its arguments."),
});

/** These run programs and contact addresses, so only the user's configuration has them. */
export const instrumentSettings = {
  probes: z.array(probe).optional().describe("Addresses and files that confirm or refute a claim."),
  analyzers: z.array(analyzer).optional().describe("Programs that tell the modules of further languages."),
  installedVersions: z
    .boolean()
    .optional()
    .describe("Compare a runtime that the project does not pin with the installed one."),
};
