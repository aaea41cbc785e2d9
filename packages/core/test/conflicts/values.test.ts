import { describe, expect, test } from "vitest";
import { conflictsOf, disputedBetween, disputedIn } from "../support/conflicts.ts";

const disputes = (rows) =>
  test.each(rows)("%j against %j", async (a, b, words) => {
    expect(await disputedBetween(a, b)).toEqual(words ? [words] : []);
  });

describe("versions", () =>
  disputes([
    ["We run Postgres 14.", "The database is PostgreSQL 16.", "14 | 16"],
    ["Staging data lives in Postgres 14.", "Staging is on postgres:16 since the spring.", "14 | 16"],
    ["Built with Next.js 14, TypeScript and Prisma.", "| Part | Version |\n|-|-|\n| Next.js | 15.1 |", "14 | 15.1"],
    ["- **Node**: 18.x", "Requires Node.js >= 20", "18.x | >= 20"],
    ["- **Language**: Go 1.21+", "Prerequisites: Go 1.22 or later, `protoc` (only for codegen)", "1.21+ | 1.22"],
    ["Pinned: glazer `4.1.2`.", "## Stack\n- Glazer v3.9", "4.1.2 | 3.9"],
    ["## Stack\n- Vue 2.7", "- Latest Vue version (Vue 3+)", "2.7 | 3+"],
    ["## Stack\n- The Hono framework (v3.2.0)", "Built on Hono 4.", "v3.2.0 | 4"],
    ["Python 3.11", "Python 3.11.4"],
    ["## Stack\n- Architecture v1.2", "## Tech stack\n- Architecture v4.0: split the till"],
    ["## Requirements\n- Requirement 2.1: export", "## Requirements\n- Requirement 4.3: import"],
    ["| Runtime | Works |\n|-|-|\n| Node 20 | yes |\n| Node 22 | yes |", "Be brief."],
    ["## Stack\n- ESLint 9.1.0", "## Stack\n- TypeScript ESLint 8.2.0"],
    ["## Stack\n- SQLAlchemy 2.0.1", "## Stack\n- SQLModel 0.0.9"],
    ["## Stack\n- Flask 3.0", "## Stack\n- **Flask**: 20+ JSON routes"],
    ["## Stack\n- Zod 4.1", "| What | Count |\n|-|-|\n| Zod | 3 |"],
    ["## Stack\n- mypy 1.8", "Gates: mypy 0, ruff 0"],
    ["## Design tools\n- Ink: `oklch(0.31 0 0)`", "## Design tools\n- Paper: `oklch(0.97 0 0)`"],
    ["Use Pydantic v2.", "## Don't\n- Use Pydantic v1"],
    ["Node 18+", "Node 22"],
    ["At least Python 3.10.", "We use Python 3.12."],
    ["## Dependencies\n- zod ^3.22.0", "zod 3.24.1"],
    ["React 19", "React Native 0.79"],
    ["Node 18 or 20", "Node 20"],
    ["Upgraded from React 17 to React 18.", "React 18"],
    ["Use `@cache` (Python 3.9+).", "Python 3.12+"],
    ["Go 2 levels up.", "Go 1.22"],
    ["Sent: the log and handbook v1.3.0", "Sent: the log and handbook v1.9.0"],
    ["glazer 7.10.0", "glazer 7.10.1 does not exist."],
    ["Vitest 3", "Green: pytest 120, vitest 845."],
    ["glazer 1.3.0", `Closed the audit, ${"wrote it up, ".repeat(10)}and sent out glazer v1.7.3 too.`],
    ["We use Node 22.", "Node 18 is end of life."],
    ["We use Node 22.", "The Lambda runtime is Node 20."],
    ["We use Python 3.12.", "The crash happens on Python 3.9."],
  ]));

describe("rival tools", () =>
  disputes([
    ["Install with `npm install`.", "Use `pnpm`.", "npm | pnpm"],
    ["Install with pnpm.", "Install with npm.", "pnpm | npm"],
    ["Our package manager is Yarn.", "```sh\npnpm install\npnpm run dev\n```", "Yarn | pnpm | pnpm"],
    ["- npm (package manager)", "`bun run dev` starts the watcher.", "npm | bun"],
    ["Tests run with Jest.", "Use Vitest for unit tests.", "Jest | Vitest"],
    ["## Tech stack\n- SQLite 3", "**Database**: MySQL 8", "SQLite | MySQL"],
    ["The site is deployed to Netlify.", "Hosting: Vercel", "Netlify | Vercel"],
    ["The backend is written in Flask.", "## Stack\n- FastAPI", "Flask | FastAPI"],
    ["Use pnpm, not npm.", "Always use yarn.", "pnpm | yarn"],
    ["- Server: Fastify + Prisma + MySQL (in /server)", "**Database**: SQLite", "MySQL | SQLite"],
    ["- Test: `make check` (Mocha)", "Tests run with Jest.", "Mocha | Jest"],
    ["```sh\nmake check  # run the Mocha tests\n```", "Tests run with Jest.", "Mocha | Jest"],
    ["## Stack\n- shadcn/ui", "**UI**: Mantine", "shadcn/ui | Mantine"],
    ["**Logging**: Pino", "Use Winston for logging.", "Pino | Winston"],
    ["**Type checker**: mypy", "**Type checking**: pyright", "mypy | pyright"],
    ["## Stack\n- SQLAlchemy", "## Stack\n- SQLModel"],
    ["Use pnpm.", "- Parsing comes from the `plover` npm package"],
    ["**Database**: MySQL", "## Testing\n- Database: SQLite"],
    ["## Initial setup\n1. Run `yarn install`", "Use pnpm.", "yarn | pnpm"],
    ["```sh\npip install -r requirements.txt\n```", "Use uv for dependencies.", "pip | uv"],
    ["- Format: `black src/`\n- Lint: `ruff check`", "**Formatter**: Ruff", "black | Ruff"],
    ["**Package manager**: npm\n\n```sh\nbun run dev\n```", "Run `bun install`.", "npm | bun"],
    ["```sh\nnpm install\n# or\nyarn install\n```", "Run `yarn install`."],
    ["```sh\npip install uv\n```", "Use uv for dependencies."],
    ["Install with pnpm.", "Stay away from npm."],
    ["Use pnpm.", "Run `npm install -g corepack` once."],
    ["Use pnpm.", "Use uv for dependencies."],
    ["Use Vite.", "Storybook builds with Webpack."],
    ["Use Prisma.", "Drizzle's ORM docs explain this well."],
    ["Database: PostgreSQL", "The export is written to a SQLite database file."],
    ["Dependencies are installed with pnpm.", "Install them with `npm ci`.", "pnpm | npm"],
    ["Use Vitest for unit tests.", "Use Playwright for browser tests."],
    ["Use SQLite for the offline cache.", "**Database**: PostgreSQL"],
    ["The search-indexer uses MongoDB.", "**Database**: PostgreSQL"],
    ["Framework: Jest/Vitest", "Tests use Vitest."],
    ["Use Biome for formatting.", "Use ESLint for linting."],
    ["Use Jest.", "Use Vitest.\n\nThe addon's tests run with Jest."],
  ]));

test("a project adds rivals of its own, to a new job or a known one", async () => {
  const pile = { "AGENTS.md": "Use SQS.\n\nUse pnpm.", "CLAUDE.md": "**Queue**: NATS\n\nUse orogene." };
  const config = JSON.stringify({ rivals: { queue: ["SQS", "NATS"], "package manager": ["orogene"] } });
  expect(await disputedIn(pile)).toEqual([]);
  expect(await disputedIn({ ...pile, "pilecheck.config.json": config })).toEqual(["pnpm | orogene", "SQS | NATS"]);
});

describe("amounts", () =>
  disputes([
    ["The upload limit is 10 MB.", "Uploads are capped at 25MB.", "10 MB | 25MB"],
    ["Sessions expire after 30 minutes.", "**Session TTL**: 2 hours", "30 minutes | 2 hours"],
    ["The request timeout is 30 seconds.", "Requests time out after 60s.", "30 seconds | 60s"],
    ["# Shop\n\nThe request timeout is 30 seconds.", "The request timeout is 60s.", "30 seconds | 60s"],
    ["Webhooks are retried 3 times.", "Webhook retries: 5", "3 | 5"],
    ["`MAX_ROWS` is 500.", "Keep `MAX_ROWS = 1,000`.", "500 | 1,000"],
    ["Keep lines under 100 characters.", "Max line length: 120", "100 | 120"],
    ["The export timeout is 2 minutes.", "Export timeout: 120 s"],
    ["- `MAIL_JOBS` - workers (default: 5)\n- `SMS_JOBS` - workers (default: 2)", "Be brief."],
    ["The export timeout is 30s.", "The import timeout is 60s."],
    ["## Mail\n- Timeout: 30s", "## Search\n- Timeout: 5s"],
    ["# Shop\n## Mail\n- Timeout: 30s", "# Shop\n## Search\n- Timeout: 5s"],
    ["Python: line length 88", "TypeScript: line length 100"],
    ["Set `DRY_RUN=1` to look first.", "Set `DRY_RUN=0` to write."],
  ]));

test("a bare timeout belongs to the item that it stands in", async () => {
  const steps = "- Build. Set timeout to 120+ seconds.\n- Test. Set timeout to 300+ seconds.";
  expect(await disputedIn({ "CLAUDE.md": steps })).toEqual([]);
});

describe("counts", () =>
  disputes([
    ["The server has 12 MCP tools.", "- 18 MCP tools", "12 | 18"],
    ["The server exposes 12 tools.", "Try all 15 tools.", "12 | 15"],
    ["## API endpoints (14 total)", "- Endpoints: 17", "14 | 17"],
    ["The schema has five tables.", "## Database\n9 database tables", "five | 9"],
    ["There are 4 invoice types.", "## Billing\nSix invoice types exist.", "4 | Six"],
    ["The server has 40+ tools.", "The server has 31 tools.", "40+ | 31"],
    ["The server has 40+ tools.", "The server has 58 tools."],
    ["The server has ~40 tools.", "The server has 42 tools."],
    ["The server has 12 tools.", "## Calendar\nAll 4 tools need a login."],
    ["The server has 12 tools.", "It wraps the Microsoft 365 tools."],
    ["Errors come in 4 types.", "Users come in 3 types."],
    ["The server has 12 MCP tools.", "Only the first 3 MCP tools are cached."],
  ]));

describe("what one file holds", () =>
  disputes([
    ["- `data/ports.csv` - 41 harbours", "| File | Holds |\n|-|-|\n| `ports.csv` | 58 harbours |", "41 | 58"],
    ["```\n├── cart.py  # the basket (~300 lines)\n```", "- `cart.py` (720 LOC)", "~300 | 720"],
    ["- `cart.py` (300 lines)", "- `cart.py` (318 lines)"],
    ["- `shop/cart.py` (300 lines)", "- `admin/cart.py` (720 lines)"],
    ["- `cart.py` (300 lines)", "- `cart.py` - added 90 lines"],
    ["- `cart.py` (300 lines)", "## Phase 2\n- `cart.py` (90 lines)"],
  ]));

describe("figures of the whole project", () =>
  disputes([
    ["All 39 tests pass.", "The suite has 52 tests.", "39 | 52"],
    ["## Status\n- **Tests**: 88/90 passing", "```sh\nmake test  # takes a minute, 1,204 tests\n```", "90 | 1,204"],
    ["## Current status (2025-03-02)\n- Total tests: 61", "## Parser\nThe project has 75 tests.", "61 | 75"],
    ["The project has 412+ tests.", "The project has 530 tests.", "412+ | 530"],
    ["Current coverage: 48%", "## Testing\n- 71% test coverage", "48 | 71"],
    ["Coverage: at least 80% (currently 83%)", "Coverage is 91%.", "83 | 91"],
    ["Overall progress: 40%", "## What is left\n**Overall completion**: 85%", "40 | 85"],
    ["The project has 400+ tests.", "The project has 530 tests."],
    ["All 39 tests pass.", "The parser has 12 tests."],
    ["All 39 tests pass.", "All 25 unit tests pass."],
    ["All 39 tests pass.", "- Validation: 12 tests"],
    ["All 39 tests pass.", "## Rust tests\nAll 12 tests pass."],
    ["All 39 tests pass.", "All 12 tests for the parser pass."],
    ["All 39 tests pass.", "## Parser\nAll 12 tests pass."],
    ["All 39 tests pass.", "## Status (2025-03-02)\nAll 12 tests pass."],
    ["All 39 tests pass.", "## Completed\nAll 12 tests pass."],
    ["Coverage is 71%.", "Coverage is 71.4%."],
    ["Coverage is 71%.", "## Goals\n- 90% test coverage"],
    ["Coverage is 71%.", "- `ledger.ts`: 98% coverage"],
    ["Overall progress: 40%", "## Sprint 3\nOverall progress: 85%"],
  ]));

test("a note on one piece of work keeps the figures of its day", async () => {
  const pile = (name) => ({ "CLAUDE.md": "All 39 tests pass.", [`memory-bank/${name}.md`]: "All 12 tests pass." });
  expect(await disputedIn(pile("phase-1-done"))).toEqual([]);
  expect(await disputedIn(pile("techContext"))).toEqual(["12 | 39"]);
});

describe("the bar for coverage", () =>
  disputes([
    ["Maintain 80% test coverage.", "Coverage must be at least 90%.", "80% | 90%"],
    ["- Coverage: ≥70% on new code", "Keep >85% coverage for changed files.", "70% | 85%"],
    ["Minimum coverage: 90%", "Aim for 75% coverage.", "90% | 75%"],
    ["Minimum coverage: 75%", "Aim for 90% coverage."],
    ["Maintain 80% test coverage.", "Coverage is 67%."],
    ["Maintain 80% test coverage.", "Maintain 95% coverage for the ledger."],
    ["Maintain 80% test coverage.", "# Shop\n## Ledger\nMaintain 95% coverage."],
  ]));

describe("ports", () =>
  disputes([
    ["The API listens on port 3000.", "The API listens on 8080.", "3000 | 8080"],
    ["The API server runs on port 3000.", "- **API**: http://localhost:8080", "3000 | 8080"],
    ["The billing API listens on port 3000.", "```sh\nmake up  # start the API (port 8080)\n```", "3000 | 8080"],
    ["The backend starts on 7000.", "## Ports\n- Back-end: 7100", "7000 | 7100"],
    ["The dev server runs on port 3000.", "- Development server: http://localhost:4000", "3000 | 4000"],
    ["The billing API listens on port 3000.", "The search API listens on port 8080."],
    ["The API listens on port 3000.", "The dashboard runs on port 8080."],
    ["API on port 3000", "API on port 8080, which the proxy maps to 3000"],
  ]));

describe("conventions and keys", () =>
  disputes([
    ["Use tabs for indentation.", "Indent with 2 spaces.", "tabs | 2 spaces"],
    ["Use single quotes.", "Prefer double quotes for strings.", "single | double"],
    ["The default branch is `main`.", "```\ngit pull origin master\n```", "main | master"],
    ["Use tabs for indentation.", "Use spaces for indentation.", "tabs | spaces"],
    ["Use tabs for indentation.", "Use spaces for alignment."],
    ["Language for replies: Dutch", "Reply in English.", "Dutch | English"],
    ["**Version**: 1.2.0", "Current version: 1.4.0", "1.2.0 | 1.4.0"],
    ["**Version**: 1.2.0", "# Shop\n## The label printer\n**Version**: 1.4.0"],
    ["- **Styling**: Tailwind CSS", "- **Styling**: styled-components", "Tailwind CSS | styled-components"],
    ["## Stack\n- Lucide React 0.544.0", "## Stack\n- React 19"],
    ["## Stack\n- A framework (React, Vue.js, or Angular)", "## Stack\n- React"],
    ["## Stack\n- A build tool (Vite, Parcel, or custom Webpack)", "## Stack\n- Vite"],
    ["## Stack\n- Tailwind CSS", "## Stack\n- CSS Modules"],
    ["- **Auth**: Clerk", "- **Authentication**: NextAuth.js", "Clerk | NextAuth.js"],
    ["## Requirements\n- Minimum: macOS 15.0", "## Requirements\n- Recommended: macOS 15.1+"],
    ["## Stack\n- Next.js 14+", "- Next.js 15+ App Router: params is a promise"],
    ["**Time zone**: UTC", "Time zone: Europe/Oslo", "UTC | Europe/Oslo"],
    ["## File names\n- Hooks: camelCase", "Use kebab-case for hook files.", "camelCase | kebab-case"],
    ["`brand.main`: #112233", "- `colors.brand.main` - dark blue (#223344)", "#112233 | #223344"],
    ["Summaries come from GPT-4o.", "**Model**: gpt-5", "GPT-4o | gpt-5"],
    ["- Module system: ES modules", "Use CommonJS throughout.", "ES modules | CommonJS"],
    ["- Module system: ES modules", "Use ESM."],
    ["- Module system: ES modules", "Use CommonJS for the config files."],
    ["The build targets ES2019.", "- Target: es2022", "ES2019 | es2022"],
    ["- **Go files**: tab indentation", "- **XML files**: 2-space indentation"],
    ["Use tabs for Makefiles.", "Indent with 2 spaces."],
    ["Components: PascalCase", "Use kebab-case for component files."],
    ["## Dark mode\n`brand.main`: #112233", "## Light mode\n`brand.main`: #223344"],
    ["Summaries come from GPT-4o, and plans from gpt-5.", "**Model**: gpt-5"],
    ["**Status**: draft", "**Status**: final"],
  ]));

describe("copied lines", () => {
  const shared = Array.from(
    { length: 30 },
    (_, at) => `- Rule ${"abcdef"[at % 6]}${"vwxyz"[at % 5]} holds for all of the code here.`,
  );
  const twin = (...lines) => [...shared.slice(0, 15), ...lines, ...shared.slice(15)].join("\n");

  disputes([
    [twin("- Run `npx plover`."), twin("- Run `bunx plover`."), "npx | bunx"],
    [twin("- Previews are at `/lab`."), twin("- Previews are at `/gallery`."), "/lab | /gallery"],
    [
      twin("- `make a`", "- `make docs`", "- `make z`"),
      twin("- `make a`", "- `make site`", "- `make z`"),
      "docs | site",
    ],
    [
      "# regenerate the stubs\n```\nmake stubs  # reads its input from api/v1.proto\n```",
      "# regenerate the stubs\n```\nmake stubs  # reads its input from api/v2.proto\n```",
      "api/v1.proto | api/v2.proto",
    ],
    [twin("- Settings are in `.codex/config`."), twin("- Settings are in `.claude/config`.")],
    [twin("- The view layer (QuayKit)"), twin("- The view layer (QuayViews)"), "QuayKit | QuayViews"],
    [twin("- Last reviewed: March 3"), twin("- Last reviewed: March 9")],
    [twin("- Keep it short."), twin("- Keep it brief.")],
    [twin("- Edit `src/a/app.ts`."), twin("- Edit `a/app.ts`.")],
    ["## Mail\nRun `make mail`.", "## Search\nRun `make search`."],
  ]);

  test("one value that changed in several lines is one finding", async () => {
    const [a, b] = [7100, 7200].map((port) =>
      twin(`- Never kill what holds ${port}.`, shared[0], `- The task is \`free-${port}\`.`),
    );
    expect(await disputedBetween(a, b)).toEqual(["7100 | 7200 | free-7100 | free-7200"]);
  });

  test("short lines in notes on two subjects are not copies", async () => {
    const [a, b] = ["Text", "Flag"].map((type) => twin(`- colour (\`${type}\`)`));
    expect(await disputedIn({ "memory-bank/hull.md": a, "memory-bank/sail.md": b })).toEqual([]);
    expect(await disputedIn({ "memory-bank/hull.md": a, "AGENTS.md": b })).toEqual(["Text | Flag"]);
  });

  test("files of one series are not copies", async () => {
    const [a, b] = ["40", "90"].map((share) => twin(`- Progress so far: ${share}`));
    expect(await disputedIn({ "memory-bank/task-1.md": a, "memory-bank/task-2.md": b })).toEqual([]);
  });
});

test("a value that many notes repeat is one finding, with both sides and few enough receipts to read", async () => {
  const notes = Array.from({ length: 60 }, (_, at) => [
    `memory-bank/n${at}.md`,
    `We run Postgres ${at === 59 ? 14 : 16}.`,
  ]);
  const [finding, ...more] = await conflictsOf(Object.fromEntries(notes));
  expect(more).toEqual([]);
  expect(finding.receipts).toHaveLength(12);
  expect(finding.message).toBe("memory-bank/n0.md says Postgres 16, but memory-bank/n59.md says Postgres 14");
});
