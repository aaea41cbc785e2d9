import { describe, expect, test } from "vitest";
import { conflictsOf } from "../support/conflicts.ts";

const found = (instruction, note) =>
  conflictsOf({ "CLAUDE.md": `# Kiln\n\n${instruction}`, "memory-bank/systemPatterns.md": `# Patterns\n\n${note}` });

function compare(opposed, compatible) {
  test.each(opposed)("%j is opposed by %j", async (a, b) => expect(await found(a, b)).toHaveLength(1));
  test.each(compatible)("%j agrees with %j", async (a, b) => expect(await found(a, b)).toEqual([]));
}

const table = (head, ...rows) => [head, head.replace(/[^|]+/g, "-"), ...rows].map((row) => `| ${row} |`).join("\n");

describe("a decision against a product", () =>
  compare(
    [
      ["We opted not to introduce Celery.", "Firings are scheduled by Celery workers."],
      ["We evaluated Temporal but rejected it.", "Each firing is a Temporal workflow."],
      ["MongoDB was considered and rejected.", "Recipes are kept in MongoDB."],
      ["We won't be using Terraform.", "Provision the bucket with Terraform."],
      ["Decided: no Docker.", "The kiln ships as a Docker image."],
      ["## Decisions\n- No Redux.", "The cart sits in a Redux slice."],
      ["## Rejected options\n- RabbitMQ (too much upkeep)", "Orders arrive over RabbitMQ."],
      ["## Alternatives considered\n- Algolia - rejected, too dear", "- Search: Algolia"],
      [table("Idea | Status", "gRPC | Declined"), "The probes report over gRPC."],
      ["We decided against Redis for rate limiting.", "## Rate limiting\nCounters are kept in Redis."],
      ["After a trial, we decided against using Sentry.", "Crashes go to Sentry."],
      ["## Real-time\nWe decided against WebSockets.", "Real-time readings are pushed over WebSockets."],
      ["## Data layer\nWe decided not to use Prisma.", "Run `npx prisma migrate dev` after a pull."],
      ["Do not use axios.", "Each request goes through axios."],
      ["We picked Vite over webpack.", "Aliases are resolved by webpack."],
      ["Meilisearch rejected in favour of SQL.", "Glazes are indexed in Meilisearch."],
      ["Tailwind is off the table.", "Buttons take Tailwind classes."],
      ["We decided against microservices.", "The system is split into five microservices."],
      ["We decided against server-side rendering.", "All pages rely on server-side rendering."],
    ],
    [
      ["We decided against Redis for rate limiting.", "Thumbnails are cached in Redis."],
      ["## Job queue\n### Rejected alternatives\n- Redis", "Thumbnails are cached in Redis."],
      ["We opted not to introduce Celery.", "Cron is simpler than Celery."],
      ["We opted not to introduce Celery.", "## Ideas\n- Celery workers"],
      ["## Services\n### Bucket\n- Storage: not used", "- Storage: the bucket"],
      ["The upload was rejected by Stripe.", "Stripe takes the payments."],
      ["## Decisions\n- No Locks: they cost too much.", "- Reason: Locks, joins"],
    ],
  ));

describe("required and optional", () =>
  compare(
    [
      [table("Name | Required?", "`KILN_KEY` | ✅"), "`KILN_KEY` can be left unset."],
      [table("Name | Need | Use", "`KILN_KEY` | optional | signing"), "The server won't start without `KILN_KEY`."],
      ["You need Redis installed.", "The app runs fine without Redis."],
      ["## Optional dependencies\n- graphviz", "## Required software\n- graphviz"],
      ["## Prerequisites\n- Docker", "Docker is entirely optional."],
      ["Docker is required for development.", "You don't need Docker."],
      ["Every function must have a docstring.", "- Docstrings: optional"],
      ["Code review is mandatory.", "Code review is optional."],
      ["Commits must be signed.", "Signing commits is optional."],
      ["Every PR requires an issue link.", "PRs do not require an issue link."],
      ["`GET /status` is public.", "- `GET /status` (auth required)"],
      [table("Route | Auth", "`/status` | No"), "The `/status` endpoint requires a bearer token."],
    ],
    [
      ["You need Redis for the queue demo.", "Redis is optional."],
      ["Redis is required in production.", "Redis is optional."],
      [table("Name | Dev | Prod", "`KILN_KEY` | optional | required"), "`KILN_KEY` is required."],
      ["## Required\n- title", "## Optional\n- title"],
      ["Public functions must have a docstring.", "- Docstrings: optional"],
      ["`GET /pots` is public.", "`POST /pots` requires authentication."],
    ],
  ));

describe("for and against", () =>
  compare(
    [
      ["## Conventions\n- ❌ Barrel files", "Use barrel files."],
      [table("Practice | Allowed", "Default exports | No"), "Prefer default exports."],
      ["## Forbidden patterns\n- Global variables", "Global variables are fine."],
      ["- Class components: discouraged", "Class components are the preferred style."],
      ["Stay away from mixins.", "Mixins are encouraged."],
      ["In unit tests, never touch the network.", "Always touch the network in unit tests."],
      ["Feature branches are always rebased.", "Never rebase feature branches."],
      ["Generated files are never committed.", "Always commit generated files."],
      ["## Migrations\nNever edit applied migrations.", "It is fine to edit applied migrations."],
      ["## Releases\nNever deploy on Fridays.", "## Schedule\nWe always deploy on Fridays."],
      ["## Database\nNever write raw SQL.", "## Queries\nAlways write raw SQL."],
      ["Never run `kiln reset`.", "Start afresh with `kiln reset`."],
      ["`pots.lock` is gitignored.", "Always commit `pots.lock`."],
      ["## Style\n- 👎 Magic numbers", "## Conventions\n- 👍 Magic numbers"],
      ["Hot reload is turned off.", "- Hot reload: enabled"],
      ["Never pass `--skip-checks`.", "```sh\nkiln fire --skip-checks\n```"],
      ["Never run `git push --force`.", "Publish with `git push --force origin main`."],
      ["Never run `kiln fire` locally.", "```sh\n# Always run kiln fire locally\n```"],
    ],
    [
      ["Never run `git push --force`.", "Reinstall with `npm install --force`."],
      ["Never run `git push --force`.", "Publish with `git push --force-with-lease`."],
      ["Never run `kiln reset`.", "`kiln reset` wipes the shelves."],
      ["Hot reload is off in production.", "- Hot reload: enabled"],
      ["Tracing is off by default.", "- Tracing: enabled"],
      ["In unit tests, never touch the network.", "In smoke tests, always touch the network."],
      ["## Style\n- ❌ Never a prefix: `_size`\n- ✅ Use no prefix: `size`", "Sizes are in litres."],
      ["```sh\n# NEVER do this\nrm pots\n# ALWAYS do this\nls\n```", "Sizes are in litres."],
    ],
  ));

describe("there and not there", () =>
  compare(
    [
      ["There isn't a Dockerfile.", "```\n├── Dockerfile  # the image\n```"],
      ["There is no Makefile in this repo.", "Run `make build` first."],
      ["The app does not use a database.", "Recipes are stored in PostgreSQL."],
      ["No formatter is configured for this repo.", "- Formatter: Black"],
      ["We have no pre-commit hooks.", "The pre-commit hook runs the linter."],
      ["`/api/glazes` doesn't exist.", "- `GET /api/glazes` lists them"],
      ["There is no `kiln.config.js`.", "Settings are read from `kiln.config.js`."],
      ["The app has no authentication.", "- Authentication: Keycloak"],
      ["- Caching: none", "- Cache: Redis"],
      ["We have no migrations.", "Run `alembic upgrade head`."],
      ["There is no caching layer.", "Reads go through a caching layer."],
      ["The API has no rate limiting.", "Rate limiting is enforced on each route."],
      ["Dark mode is not supported.", "The app supports dark mode."],
    ],
    [
      ["There is no database for the mock server.", "- Database: MySQL"],
      ["There is no `kiln.config.js` in the demo.", "Settings are read from `kiln.config.js`."],
      ["There is no caching layer.", "Add a caching layer."],
    ],
  ));
