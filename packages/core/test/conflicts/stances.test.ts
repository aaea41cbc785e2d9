import { describe, expect, test } from "vitest";
import { disputedBetween, disputedIn } from "../support/conflicts.ts";

const disputes = (rows) =>
  test.each(rows)("%j against %j", async (a, b, words) => {
    expect(await disputedBetween(a, b)).toEqual(words ? [words] : []);
  });

describe("always against never", () =>
  disputes([
    ["Push directly to main.", "Do not push to `main`.", "Push directly to main | Do not push to `main"],
    ["Always squash commits.", "Commits must not be squashed.", "Always squash commits | Commits must not be squashed"],
    [
      "Mock the database in tests.",
      "Don't mock the database in tests, because it hides bugs.",
      "Mock the database in tests | Don't mock the database in tests",
    ],
    ["Strict mode is enabled.", "Strict mode is disabled.", "Strict mode is enabled | Strict mode is disabled"],
    ["Default exports are allowed.", "No default exports.", "Default exports are allowed | No default exports"],
    ["Always use semicolons.", "No semicolons.", "Always use semicolons | No semicolons"],
    ["Commit the lockfile.", "## Never\n- Commit the lockfile.", "Commit the lockfile | Commit the lockfile"],
    ["Never push to main.", "## Don't\n- Push to main."],
    [
      "Never commit to main.",
      "User prefers to commit directly to main.",
      "Never commit to main | User prefers to commit directly to main",
    ],
    [
      "Run the tests before a push.",
      "Skip the tests before a push.",
      "Run the tests before a push | Skip the tests before a push",
    ],
    [
      "Never commit to the main branch.",
      "Commit directly to main.",
      "Never commit to the main branch | Commit directly to main",
    ],
    ["No direct pushes to main.", "Always push to main.", "No direct pushes to main | Always push to main"],
    ["NEVER force-push.", "Always force-push after rebasing.", "NEVER force-push | Always force-push after rebasing"],
    [
      "Do not write docstrings.",
      "Write docstrings for every function.",
      "Do not write docstrings | Write docstrings for every function",
    ],
    [
      "Use named exports, never default exports.",
      "Prefer default exports.",
      "Use named exports, never default exports | Prefer default exports",
    ],
    ["Prefer maps over objects.", "Always use objects.", "Prefer maps over objects | Always use objects"],
    ["Use named exports, never default exports.", "Prefer named exports."],
    ["Use maps for lookups instead of objects.", "Always use objects."],
    ["Never force-push to main.", "Always force-push after rebasing."],
    ["Never force-push after a review.", "Always force-push after rebasing."],
    ["Never commit secrets.", "Always commit after each task."],
    ["Never push to main.", "- ❌ Push to main."],
    ["Never force-push to main.", "Always push to main."],
    ["Never run migrations in production.", "Always run migrations in development."],
    ["State what the tool does.", "State what the tool cannot do."],
    ["The core must not import the server.", "The server imports the core."],
  ]));

describe("required against optional", () =>
  disputes([
    ["- Docker (optional)", "Docker is required.", "Docker | Docker"],
    [
      "Tests require `API_KEY` and optionally `API_ORG`.",
      "Tests require `API_KEY` and `API_ORG`.",
      "API_ORG | API_ORG",
    ],
    ["Code review is optional.", "Code review is mandatory.", "Code review is optional | Code review is mandatory"],
    ["Redis is optional.", "Redis is required for live updates."],
    ["Redis is optional.", "Redis is not required."],
    ["- `MAIL_KEY` - sends receipts (optional)", "Required variables:\n- `MAIL_KEY`", "MAIL_KEY | MAIL_KEY"],
    ["- `MAIL_KEY` - sends receipts (optional)", "Required for receipts:\n- `MAIL_KEY`"],
    ["- `MAIL_KEY` - goes with `MAIL_HOST` for receipts (optional)", "`MAIL_HOST` is required."],
    ["If you touch the queue:\n- Redis is optional.", "Redis is required.", "Redis | Redis"],
    ["If you touch the queue:\n- Redis is required.", "Redis is optional."],
  ]));

describe("is there against is not", () =>
  disputes([
    ["There are no automated tests.", "Run `npm test` before a commit.", "There are no automated tests | npm test"],
    ["No test command configured.", "## Stack\n- Testing: Vitest", "No test command | Vitest"],
    ["No test command configured.", "## Stack\n- Testing: Vitest (to be added)"],
    ["No test command configured.", "The parser was borrowed from Vitest."],
    ["Linting is not set up yet.", "Run `pnpm lint`.", "Linting is not set up | pnpm lint"],
    ["No linter or formatter configured.", "Run `pnpm lint`.", "No linter | pnpm lint"],
    ["There is no formatter.", "Run `make fmt`.", "There is no formatter | make fmt"],
    ["No build step.", "Run `npm run build`.", "No build step | npm run build"],
    ["No build step for the docs.", "Run `npm run build`."],
    ["No integration tests.", "Run `npm test`."],
    ["Backend: no tests yet.", "Run `npm test`."],
    ["Backend: no tests yet.", "## Backend\nRun `npm test`.", "no tests | npm test"],
    ["- No CI yet", "CI runs on each push.", "No CI | CI runs"],
    ["- No CI yet", "It promises faster CI builds."],
    ["There is no staging server.", "Try it on the staging server first.", "staging server | staging server"],
    [
      "The thumbnail cache has been removed.",
      "Clear the thumbnail cache after a deploy.",
      "thumbnail cache | thumbnail cache",
    ],
    ["Shadow tables eliminated.", "The importer fills the shadow tables.", "shadow tables | Shadow tables"],
    ["No offline mode yet.", "## Features\n- Offline mode", "Offline mode | offline mode"],
    ["No offline mode yet.", "## Stretch goals\n- Offline mode"],
    ["No tests written yet.", "Run `cd packages/kiln && bun test`.", "No tests | bun test"],
    ["Prototype - no specific test command.", "Run `make test`.", "no specific test command | make test"],
    ["No tests written yet.", "Added a full test suite.", "No tests | Added a full test suite"],
    ["No tests written yet.", "Add a full test suite."],
    ["No tests written yet.", "Write enough code to make test pass."],
    ["No tests written yet.", "- `npm test`: no tests configured"],
    ["Edits to the types show at once (no build step).", "Run `pnpm build`."],
    ["There are no tests for the parser.", "Run `npm test` before a commit."],
    ["There is no staging server.", "Do not look for the staging server."],
    ["There is no staging server.", "## Roadmap\nSet up the staging server."],
  ]));

describe("left behind against still in use", () =>
  disputes([
    ["We migrated from Jest to Vitest.", "Tests run with Jest.", "Jest | Jest"],
    ["Replaced Moment.js with date-fns.", "## Libraries\n- Moment.js", "Moment.js | Moment.js"],
    ["We switched to Hono from Express.", "The API is built on Express.", "Express | Express"],
    ["We decided against Kafka.", "The order-service depends on Kafka.", "Kafka | Kafka"],
    ["We no longer use Paperclip.", "Uploads are stored with Paperclip.", "Paperclip | Paperclip"],
    ["We migrated from Jest to Vitest.", "Tests used to run with Jest."],
    ["Redis was removed from the stack.", "Sessions are stored in Redis.", "Redis | Redis"],
    ["Do not use pnpm, npm or Yarn directly.", "## Stack\n- pnpm"],
    ["Do not use pnpm, npm or Yarn.", "## Stack\n- pnpm", "pnpm | pnpm"],
    ["Don't use Object.prototype methods.", "Use object spread."],
    ["412 recipes migrated from Airtable.", "Menus are stored in Airtable."],
    ["We will migrate from Jest to Vitest.", "Tests run with Jest."],
    ["Replaced Redis with SQS for job queues.", "Use Redis for caching."],
    ["We decided against Kafka for audit logs.", "The order-service depends on Kafka."],
  ]));

describe("a named thing that is gone, against a line that has it", () =>
  disputes([
    ["Deleted `bin/stoke.sh`.", "Start it with `bin/stoke.sh`.", "bin/stoke.sh | bin/stoke.sh"],
    ["- `bin/re-stoke.sh` (removed)", "Then re-stoke.sh warms it.", "re-stoke.sh | bin/re-stoke.sh"],
    ["- `index.ts` (removed)", "Routes are in `web/index.ts`."],
    ["Renamed `stoke.sh` to `fire.sh`.", "Start it with `stoke.sh`.", "stoke.sh | stoke.sh"],
    ["`GlazeIndex` has been deleted.", "Add each glaze to `GlazeIndex`.", "GlazeIndex | GlazeIndex"],
    ["Removed the `_mixGlaze()` method.", "- `_mixGlaze()`: blends two glazes", "_mixGlaze | _mixGlaze"],
    ["`GlazeIndex` has been deleted.", "Colours come from `GlazeIndex.all`.", "GlazeIndex | GlazeIndex"],
    ["Biome replaces Prettier.", "Style is enforced by Prettier.", "Prettier | Prettier"],
    ["Deleted `bin/stoke.sh`.", "Start it with `tools/stoke.sh`."],
    ["Deleted `bin/stoke.sh`.", "`bin/stoke.sh` was replaced by a make target."],
    ["Deleted `bin/stoke.sh`.", "- Step 1: created `bin/stoke.sh`"],
    ["Removed `GlazeIndex` from the checkout page.", "Add each glaze to `GlazeIndex`."],
    ["Replaced `useState` with `useForm`.", "Keep the draft in `useState`."],
    ["`DiskStore` replaces `MemoryStore`.", "The default is `MemoryStore`."],
    ["If it is stale: deleted `bin/stoke.sh`.", "Start it with `bin/stoke.sh`."],
    ["Removed `utils/`.", "Helpers are in `utils/`."],
  ]));

describe("a program that is not to be run directly, against a command that runs it", () =>
  disputes([
    ["Do not run `alembic` directly.", "```sh\nalembic check\n```", "alembic | alembic check"],
    ["Never use bare rake or rails commands.", "Seed it with `rails db:seed`.", "rake or rails | rails db:seed"],
    ["Use `python3` instead of `python`.", "Run `python -m kiln`.", "python | python -m kiln"],
    ["Use `python3` instead of `python`.", "Run `python3 -m kiln`."],
    ["Do not run `alembic` directly.", "Run `uv run alembic check`."],
    ["Never run alembic locally.", "Inside the container:\n```sh\nalembic check\n```"],
    ["Do not run `alembic` directly.", "- ❌ `alembic check`"],
  ]));

test("a note on one task speaks for that task alone", async () => {
  const pile = (name) => ({ "CLAUDE.md": "Run `npm test`.", [`memory-bank/${name}.md`]: "No tests written yet." });
  expect(await disputedIn(pile("progress"))).toEqual(["No tests | npm test"]);
  expect(await disputedIn(pile("phase4-report"))).toEqual([]);
});

test.each([
  ["docs", ["No tests | npm test"]],
  [".cursor", ["No tests | npm test"]],
  ["kiln", []],
])("a memory bank in %s meets the project's instructions, unless that is a part of its own", async (folder, found) => {
  const files = { "CLAUDE.md": "Run `npm test`.", [`${folder}/memory-bank/progress.md`]: "No tests written yet." };
  expect(await disputedIn(files)).toEqual(found);
});

test("a move in a log holds until the project moves back", async () => {
  const pile = (log) => ({ "CLAUDE.md": "Tests run with Jest.", "LOG.md": log });
  const away = "- 2026-01-05: migrated from Jest to Vitest.";
  expect(await disputedIn(pile(away))).toEqual(["Jest | Jest"]);
  expect(await disputedIn(pile(`${away}\n- 2026-02-01: switched from Vitest to Jest.`))).toEqual([]);
});
