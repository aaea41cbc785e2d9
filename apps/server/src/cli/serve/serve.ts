import { InputError } from "@pilecheck/core";
import { ensureDemo } from "../../demo/generate.ts";
import type { Project } from "../../http/api.ts";
import { type Client, createClient } from "../../serving/client.ts";
import type { Server } from "../../serving/server.ts";
import { currentProject, namedProjects } from "./folders.ts";
import { demoNotice, linkTo, stopNotice } from "./notices.ts";
import { savedScorecard, summaryLine } from "./scorecards.ts";
import type { Surroundings } from "./surroundings.ts";
import { auditWithoutSqlite } from "./without-sqlite.ts";

export interface ServeFlags {
  port?: number;
  open: boolean;
  demo?: boolean;
}

const DEFAULT_PORT = 4747;

/** Resolves once the link is printed. If the server is this process's own, it then goes on until it is stopped. */
export async function serve(dirs: string[], flags: ServeFlags, around: Surroundings): Promise<Server> {
  const isBare = dirs.length === 0 && !flags.demo;
  const folders = await (isBare ? currentProject(around) : namedProjects(dirs, around));
  if (!(await around.sqliteLoads())) await auditWithoutSqlite(folders, flags.demo === true, around);

  const server = await around.findOrStartServer(
    flags.port === undefined ? { from: DEFAULT_PORT } : { exactly: flags.port },
  );
  try {
    const client = createClient(server);
    const registered = await client.listAll<Project>("/projects");
    const others = isBare ? registered.filter(({ demo, path }) => !demo && !folders.includes(path)) : [];
    if (flags.demo || folders.length + others.length === 0) folders.push(await ensureDemo(around.env, new Date()));

    const projects: Project[] = [];
    for (const folder of folders) projects.push(await addAndAudit(client, folder, registered, around));
    for (const project of projects) around.print(await savedScorecard(client, project, around.color));
    if (projects.some(({ demo }) => demo)) around.print(demoNotice());
    await auditAgain(client, others, projects.length === 0, around);
    await announce(server, linkTo(server, projects[0]?.id), flags, around);
    return server;
  } catch (error) {
    await server.stop?.();
    throw error;
  }
}

/** A folder that was asked for and cannot be audited ends the start, and is not left behind as a new project. */
async function addAndAudit(
  client: Client,
  path: string,
  registered: Project[],
  around: Surroundings,
): Promise<Project> {
  around.progress(`Auditing ${path}`);
  const { id, lastRun } = await client.send<Project>("POST", "/projects", { path });
  const run = lastRun && (await client.waitForRun(lastRun.id));
  if (run?.error) {
    if (!registered.some((project) => project.id === id)) await client.send("DELETE", `/projects/${id}`);
    throw new InputError(run.error);
  }
  return client.send("GET", `/projects/${id}`);
}

/** One of these that fails, say on a disk that is unplugged, is named and does not stop the rest. */
async function auditAgain(
  client: Client,
  projects: Project[],
  mayShowScorecard: boolean,
  around: Surroundings,
): Promise<void> {
  const audited: Project[] = [];
  for (const { id, path } of projects) {
    around.progress(`Auditing ${path}`);
    await client.waitForRun((await client.send<{ id: string }>("POST", `/projects/${id}/runs`)).id);
    audited.push(await client.send("GET", `/projects/${id}`));
  }
  const [first, second] = audited;
  if (!first) return;
  const showsScorecard = mayShowScorecard && !second && !first.lastRun?.error;
  around.print(
    showsScorecard ? await savedScorecard(client, first, around.color) : audited.map(summaryLine).join("\n"),
  );
}

async function announce(server: Server, link: string, flags: ServeFlags, around: Surroundings): Promise<void> {
  const unopened = flags.open && (await around.openBrowser(link));
  const lines = [
    `Dashboard: ${link}`,
    unopened && `${unopened} Open the link yourself; the server keeps running.`,
    stopNotice(server),
  ];
  around.print(lines.filter(Boolean).join("\n"));
}
