import { existsSync, realpathSync } from "node:fs";
import { realpath, stat } from "node:fs/promises";
import { homedir } from "node:os";
import { join, parse, resolve } from "node:path";
import { type ConfigLayer, DEFAULT_CONFIG, mergeConfig } from "../config/config.ts";
import { loadProjectConfig, loadUserConfig } from "../config/load-config.ts";
import { codeOf, InputError, messageOf } from "../errors.ts";
import type { Instruments } from "../evidence/instruments.ts";
import { gitHistory } from "../git/history.ts";
import { openRepository, type RepositoryLookup, resolveRevision } from "../git/repository.ts";
import type { ModelSetup } from "../model/model.ts";
import type { Candidate, Source } from "../pile/candidate.ts";
import { locate, type Machine, pathFrom } from "../pile/machine.ts";
import { AGENT_FOLDERS, addedCandidates, projectCandidates } from "../pile/project-candidates.ts";
import type { Skipped } from "../report/types.ts";
import { commitTree } from "../tree/commit-tree.ts";
import { diskTree } from "../tree/disk-tree.ts";
import { FileIndex } from "../tree/file-index.ts";
import { type Overlay, overlayTree } from "../tree/overlay-tree.ts";
import type { Tree } from "../tree/tree.ts";
import { withTrackedFiles } from "../tree/with-tracked-files.ts";
import type { Audit } from "./audit.ts";
import type { Reuse } from "./reuse.ts";
import { type AuditInput, runAudit } from "./run-audit.ts";

// The one place where the engine is joined to the disk, git and the clock.

export interface FolderOptions {
  dir: string;
  /** Further files and folders of the pile, absolute or from `dir`. */
  files?: readonly string[] | undefined;
  env: NodeJS.ProcessEnv;
  now?: Date | undefined;
  /** Audit this revision's committed files, with its history and its date. */
  at?: string | undefined;
  /** With `at`: the files that are audited in place of its own, and those whose configuration holds. */
  trees?: { files: Tree; config: Tree } | undefined;
  /** Work kept from audits of this folder's other commits. It changes no result. */
  reuse?: Reuse | undefined;
  /** Audit the files as an edit would leave them. */
  overlay?: Overlay | undefined;
  model?: ModelSetup | undefined;
  ledger?: AuditInput["ledger"];
  firstSeen?: AuditInput["firstSeen"];
  userConfigPath?: string | undefined;
  /** Without them, the probes and commands of the user's configuration are left out. */
  instruments?: ((env: NodeJS.ProcessEnv, project: string) => Instruments) | undefined;
  /** Settings that win over both files. */
  settings?: ConfigLayer | undefined;
  /** Each of these is looked at unless it is false. */
  code?: boolean | undefined;
  history?: boolean | undefined;
  home?: boolean | undefined;
}

export async function resolveProjectFolder(dir: string): Promise<string> {
  const path = await realpath(dir).catch((error: unknown) => {
    const cause = codeOf(error) === "ENOENT" ? "does not exist" : `cannot be opened (${messageOf(error)})`;
    throw new InputError(`${resolve(dir)} ${cause}. Name the folder of a project.`);
  });
  if (!(await stat(path)).isDirectory()) throw new InputError(`${path} is not a folder. Name the folder of a project.`);
  return path;
}

/** Whether the folder has pile files of its own. */
export async function hasPile(dir: string): Promise<boolean> {
  const root = await resolveProjectFolder(dir);
  const tree = diskTree(root, AGENT_FOLDERS);
  return (await projectCandidates({ tree, root }, await FileIndex.of(tree), DEFAULT_CONFIG)).length > 0;
}

function realOrAsGiven(path: string): string {
  return existsSync(path) ? realpathSync.native(path) : resolve(path);
}

function machineOf({ env, overlay }: FolderOptions, project: string): Machine {
  const trees = new Map<string, Tree>();
  return {
    env,
    home: realOrAsGiven(env.HOME || env.USERPROFILE || homedir()),
    systemRoot: realOrAsGiven(env.PILECHECK_SYSTEM_ROOT || parse(project).root),
    open(folder) {
      const tree = trees.get(folder) ?? overlayTree(diskTree(folder), folder, overlay);
      trees.set(folder, tree);
      return tree;
    },
  };
}

async function addedFiles(files: readonly string[], source: Source, machine: Machine): Promise<Candidate[]> {
  const each = files.map(async (file) => {
    const given = file.startsWith("~/") ? join(machine.home, file.slice(2)) : resolve(source.root, file);
    if (!existsSync(given))
      throw new InputError(`${given} does not exist, so it cannot join the pile. Check its path.`);
    const real = realOrAsGiven(given);
    const inside = pathFrom(source.root, real);
    const outside = locate(machine, real);
    return inside === undefined
      ? addedCandidates(outside.source, outside.path, "memory")
      : addedCandidates(source, inside, "project");
  });
  return (await Promise.all(each)).flat();
}

async function revisionOf(
  lookup: RepositoryLookup,
  at: string,
  reuse?: Reuse,
): Promise<{ tree: Tree; commit: string; date: Date }> {
  if (!lookup.repository)
    throw new InputError(`A past commit cannot be audited: ${lookup.why}. Audit the folder as it is.`);
  const revision = await resolveRevision(lookup.repository.git, at);
  return { ...revision, tree: await commitTree(lookup.repository.git, revision.commit, reuse?.blobs) };
}

function whatIsLeftOut({ code, history, home, at, trees }: FolderOptions, lookup: RepositoryLookup): Skipped[] {
  const rows: [applies: boolean, what: string, why: string][] = [
    [code === false, "checks against the code", "they were switched off"],
    [home === false, "files outside the project", "they were switched off"],
    [
      home !== false && at !== undefined,
      "files outside git",
      trees ? "only tracked files are compared" : "a past commit is audited",
    ],
    [history === false, "git history", "it was switched off"],
    [history !== false && !lookup.repository, "git history", lookup.repository ? "" : lookup.why],
    [history !== false && lookup.repository?.commit === null, "git history", "there is no commit yet"],
    [history !== false && lookup.repository?.shallow === true, "older git history", "this clone is shallow"],
  ];
  return rows.filter(([applies]) => applies).map(([, what, why]) => ({ what, why }));
}

export async function auditInputOf(options: FolderOptions): Promise<AuditInput> {
  const { env, at, reuse, userConfigPath } = options;
  const project = await resolveProjectFolder(options.dir);
  const lookup = await (reuse?.repository ?? openRepository(project, env));
  const { repository } = lookup;
  const revision = at === undefined ? undefined : await revisionOf(lookup, at, reuse);
  const onDisk = withTrackedFiles(diskTree(project, AGENT_FOLDERS), repository?.git);
  const tree = options.trees?.files ?? revision?.tree ?? overlayTree(onDisk, project, options.overlay);
  const commit = revision?.commit ?? repository?.commit ?? null;
  const machine = machineOf(options, project);
  const userLayers = userConfigPath ? await loadUserConfig(userConfigPath, project) : [];

  return {
    project,
    tree,
    history:
      repository && commit && options.history !== false ? gitHistory(repository.git, commit, reuse?.blobs) : undefined,
    machine: options.home === false || revision ? undefined : machine,
    instruments: options.instruments?.(env, project),
    checkout: repository && { ...repository, commit },
    config: mergeConfig(await loadProjectConfig(options.trees?.config ?? tree), ...userLayers, options.settings ?? {}),
    added: await addedFiles(options.files ?? [], { tree, root: project }, machine),
    now: options.now ?? revision?.date ?? new Date(),
    code: options.code,
    model: options.model,
    firstSeen: options.firstSeen,
    ledger: options.ledger,
    readings: reuse?.readings,
    skipped: whatIsLeftOut(options, lookup),
  };
}

export async function auditFolder(options: FolderOptions): Promise<Audit> {
  return runAudit(await auditInputOf(options));
}
