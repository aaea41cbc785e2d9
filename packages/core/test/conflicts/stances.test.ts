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
    [
      "The importer does not support CSV files.",
      "The importer supports CSV and XML files.",
      "support CSV files | supports CSV and XML files",
    ],
    ["The importer does not support CSV files.", "The importer supports XML files."],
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
    ["We will migrate from Jest to Vitest.", "Tests run with Jest."],
    ["Replaced Redis with SQS for job queues.", "Use Redis for caching."],
    ["We decided against Kafka for audit logs.", "The order-service depends on Kafka."],
  ]));

test("a move in a log holds until the project moves back", async () => {
  const pile = (log) => ({ "CLAUDE.md": "Tests run with Jest.", "LOG.md": log });
  const away = "- 2026-01-05: migrated from Jest to Vitest.";
  expect(await disputedIn(pile(away))).toEqual(["Jest | Jest"]);
  expect(await disputedIn(pile(`${away}\n- 2026-02-01: switched from Vitest to Jest.`))).toEqual([]);
});
