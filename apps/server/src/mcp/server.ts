import { McpServer } from "@modelcontextprotocol/sdk/server/mcp.js";
import type { CallToolResult } from "@modelcontextprotocol/sdk/types.js";
import { KINDS, messageOf, printable, SEVERITIES } from "@pilecheck/core";
import { maskSecrets } from "@pilecheck/core/text/secrets";
import * as z from "zod";
import type { Desk, Site } from "../writer/site.ts";
import { tellAudit, tellCheck, tellFinding, tellList, tellProposal } from "./answers.ts";

/** Lends the database and the project for one call. One that `queues` has the project registered, and the page told. */
export type Lend = (queues: boolean, work: (desk: Desk, site: Site) => Promise<string>) => Promise<string>;

const INSTRUCTIONS =
  "pilecheck checks this project's instruction files and notes against the code and against each other. " +
  "Call check_sentence before you write a fact into one of them, and propose_note to have the user approve it.";

const READS = { readOnlyHint: true, openWorldHint: false };
const QUEUES = { readOnlyHint: false, destructiveHint: false, idempotentHint: true, openWorldHint: false };

const note = {
  text: z
    .string()
    .trim()
    .min(1)
    .max(2000)
    .describe("As it would be written, in Markdown, with paths and commands in backticks."),
  file: z
    .string()
    .max(500)
    .optional()
    .describe("The file that it is for. Default: the index of notes, else the main instructions."),
};

/** No tool decides a finding or applies an edit, and none names a folder: the server is for one project. */
export function createMcpServer(version: string, lend: Lend): McpServer {
  const server = new McpServer({ name: "pilecheck", version }, { instructions: INSTRUCTIONS });
  const call = (queues: boolean, work: Parameters<Lend>[1]): Promise<CallToolResult> =>
    lend(queues, work).then(
      (text) => ({ content: [{ type: "text", text }] }),
      (error: unknown) => ({
        content: [{ type: "text", text: printable(maskSecrets(messageOf(error))) }],
        isError: true,
      }),
    );

  server.registerTool(
    "audit",
    {
      description: "Audit the instruction files and notes now. Gives the counts and the worst findings.",
      annotations: READS,
    },
    () => call(false, tellAudit),
  );
  server.registerTool(
    "list_findings",
    {
      description: "List the current findings, worst first, but for those that the user has snoozed or rejected.",
      inputSchema: {
        severity: z.enum(SEVERITIES).optional().describe("red is proved, yellow is likely, info is worth knowing."),
        kind: z.enum(KINDS).optional(),
        file: z.string().optional().describe("From the project's root."),
        limit: z.int().min(1).max(100).default(25),
        offset: z.int().min(0).default(0),
      },
      annotations: READS,
    },
    (query) => call(false, (desk, site) => tellList(desk, site, query)),
  );
  server.registerTool(
    "get_finding",
    {
      description: "Read one finding, with its quotes, its evidence and what to do.",
      inputSchema: { fingerprint: z.string().describe("The first word of its line in a list.") },
      annotations: READS,
    },
    ({ fingerprint }) => call(false, (desk, site) => tellFinding(desk, site, fingerprint)),
  );
  server.registerTool(
    "check_sentence",
    {
      description: "Check a sentence against the code, the instructions and the notes before you write it down.",
      inputSchema: note,
      annotations: READS,
    },
    (sentence) => call(false, (_, site) => tellCheck(site, sentence)),
  );
  server.registerTool(
    "propose_note",
    {
      description: "Propose a note. It is written only if the user approves it in the dashboard.",
      inputSchema: {
        ...note,
        source: z
          .string()
          .trim()
          .min(1)
          .max(500)
          .describe("How you know: a file and line, a commit, a command's output or the user's words."),
      },
      annotations: QUEUES,
    },
    (proposal) => call(true, (desk, site) => tellProposal(desk, site, proposal)),
  );
  return server;
}
