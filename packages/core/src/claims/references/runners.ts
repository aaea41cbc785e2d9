import type { Toolchain } from "../claim.ts";

/** How one program is told which of the project's own commands to run. */
export interface Runner {
  program: RegExp;
  toolchain: Toolchain;
  noun: string;
  /** The words after which a name must be the project's own. */
  verbs?: RegExp;
  /** The words after which it may also be a program's or a plugin's. */
  openVerbs?: RegExp;
  /** What a name directly after the program is. Without this it is nothing of the project's. */
  bare?: "own" | "open";
  builtIns?: RegExp;
  /** Options whose value is the folder or the workspace package to run in. */
  within?: RegExp;
  /** Options that take no value. Any other option before the name leaves it untold. */
  switches?: RegExp;
  /** Whether it runs every name that follows. */
  takesMany?: boolean;
}

function anyOf(words: string): RegExp {
  return new RegExp(`^(?:${words.trim().split(/\s+/).join("|")})$`);
}

const PACKAGE_MANAGER = `add approve-builds audit bin cache cat-file catalog ci completion config constraints create dedupe deploy
  dlx doctor env exec explain fetch global help i import info init install install-test licenses link list ln login logout ls
  node npm outdated owner pack patch patch-commit patch-remove plugin pm prune publish rb rebuild recursive remove repl rm root
  search self-update server set setup store tag un uninstall unlink unplug up update upgrade upgrade-interactive version
  versions view whoami why workspace workspaces x`;

const COMPOSER = `about archive audit browse bump cc check-platform-reqs clear-cache clearcache config create-project depends
  diagnose dump-autoload dumpautoload exec fund global help home i info init install licenses list outdated prohibits reinstall
  remove require search self-update selfupdate show status suggests u update upgrade validate why why-not`;

const RUN = anyOf("run run-script");
const NODE = {
  toolchain: "node",
  noun: "script",
  switches: anyOf("-s --silent -r --recursive --parallel --stream --bun"),
} as const;

export const RUNNERS: Runner[] = [
  {
    ...NODE,
    program: anyOf("npm"),
    verbs: RUN,
    bare: "own",
    builtIns: /^(?!test$)/,
    within: anyOf("-w --workspace --prefix"),
  },
  {
    ...NODE,
    program: anyOf("pnpm"),
    verbs: RUN,
    bare: "open",
    builtIns: anyOf(PACKAGE_MANAGER),
    within: anyOf("-F --filter -C --dir"),
  },
  {
    ...NODE,
    program: anyOf("yarn"),
    openVerbs: RUN,
    bare: "open",
    builtIns: anyOf(`${PACKAGE_MANAGER} check`),
    within: anyOf("--cwd workspace"),
  },
  {
    ...NODE,
    program: anyOf("bun"),
    openVerbs: RUN,
    bare: "open",
    builtIns: anyOf(`${PACKAGE_MANAGER} build test`),
    within: anyOf("-F --filter --cwd"),
  },
  { program: anyOf("npx bunx"), toolchain: "node", noun: "dependency", bare: "open" },
  { program: anyOf("deno"), toolchain: "deno", noun: "task", verbs: anyOf("task"), within: anyOf("--cwd") },
  {
    program: anyOf("make gmake"),
    toolchain: "make",
    noun: "target",
    bare: "own",
    within: anyOf("-C --directory"),
    switches: /^-(?:j\d*|[sBkn])$/,
    takesMany: true,
  },
  { program: anyOf("just"), toolchain: "just", noun: "recipe", bare: "own" },
  { program: anyOf("task go-task"), toolchain: "task", noun: "task", bare: "own", within: anyOf("-d --dir") },
  { program: anyOf("mise"), toolchain: "mise", noun: "task", verbs: anyOf("run r") },
  { program: anyOf("uv poetry pdm"), toolchain: "python", noun: "script", openVerbs: RUN },
  { program: anyOf("poe"), toolchain: "python", noun: "task", bare: "own" },
  {
    program: anyOf("cargo"),
    toolchain: "cargo",
    noun: "alias",
    bare: "open",
    builtIns: anyOf(
      "add bench build check clean clippy doc fetch fix fmt init install metadata new publish remove run search test tree update",
    ),
  },
  {
    program: anyOf("composer"),
    toolchain: "composer",
    noun: "script",
    verbs: RUN,
    bare: "open",
    builtIns: anyOf(COMPOSER),
    within: anyOf("-d --working-dir"),
  },
  {
    program: anyOf("mix"),
    toolchain: "mix",
    noun: "task",
    bare: "open",
    builtIns: anyOf("clean compile deps\\.\\w+ do docs format help release run test"),
  },
  {
    program: /^(?:\.\/)?(?:bin\/)?(?:rake|rails)$/,
    toolchain: "rake",
    noun: "task",
    bare: "open",
    builtIns: /^(?:test|spec|console|server|generate|routes|runner)$/,
  },
  {
    program: /^(?:\.[/\\])?gradlew?(?:\.bat)?$/,
    toolchain: "gradle",
    noun: "task",
    bare: "open",
    builtIns: anyOf("assemble build check clean jar run test"),
    switches: /^--(?:no-daemon|quiet|continue)$/,
    takesMany: true,
  },
];

/** Options whose value names something of the project's, wherever they stand in the command. */
export const NAMING_OPTIONS: { command: RegExp; option: RegExp; toolchain: Toolchain; noun: string }[] = [
  {
    command: /^cargo (?:run|build|test|check|clippy|bench|nextest)$/,
    option: anyOf("-p --package"),
    toolchain: "cargo",
    noun: "package",
  },
  { command: /^cargo (?:run|build|test)$/, option: anyOf("--bin"), toolchain: "cargo", noun: "binary" },
  { command: /^cargo (?:run|build)$/, option: anyOf("--example"), toolchain: "cargo", noun: "example" },
  { command: /^cargo (?:test|nextest)$/, option: anyOf("--test"), toolchain: "cargo", noun: "test" },
  { command: /^cargo bench$/, option: anyOf("--bench"), toolchain: "cargo", noun: "bench" },
  { command: /^python[\d.]* -m$/, option: anyOf("-m"), toolchain: "python", noun: "module" },
];
