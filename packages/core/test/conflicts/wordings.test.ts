import { describe, expect, test } from "vitest";
import { disputedBetween } from "../support/conflicts.ts";

const table = (...rows) => [rows[0], rows[0].replace(/[^|]+/g, "-"), ...rows.slice(1)].join("\n");
const tree = (line) => `\`\`\`\nquay/\n├── ${line}\n\`\`\``;

function wordings(disputed, quiet) {
  test.each(disputed)("%j disputes %j", async (a, b) => expect(await disputedBetween(a, b)).toHaveLength(1));
  test.each(quiet)("%j stands beside %j", async (a, b) => expect(await disputedBetween(a, b)).toEqual([]));
}

describe("versions", () =>
  wordings(
    [
      ["- Framework: Rails 6.1", "Quay is a Rails 7.2 application."],
      ["## Stack\n- Node `>=18 <21`", "- Node: 22"],
      ["## Requirements\n- Ruby 3.0-3.2", "- Ruby: 3.4"],
      ["Needs PHP 8.2 or newer.", "Everything runs on PHP 7.4."],
      ["## Stack\n- vue ^2.7.0", "All pages are rendered with Vue 3."],
      [tree("api/  # Express API on Node 18"), "- Runtime: Node 22"],
      ["- Upgraded from Vue 2 to Vue 3.", "## Stack\n- Vue 2.7"],
      ["- Bumped Node to 22.", "- Node: 18"],
      ["The service targets .NET 6.", "- Runtime: .NET 8"],
      ["The code is written for Python 3.9.", table("| Tool | Version |", "| Python | 3.12 |")],
      ["The Node version is pinned to 18.", "We are on Node 20 LTS."],
      ["The Docker image is based on `node:18-alpine`.", "- Runtime: Node.js 22"],
    ],
    [
      ["## Stack\n- Node `>=18 <21`", "- Node: 20.11"],
      ["- Upgraded to Node 20.", "- Node: 22"],
      ["- Upgraded to Node 20.", "Requires Node 18+"],
      ["## Requirements\n- Ruby 3.0-3.2", "- Ruby: 3.2.4"],
      ["- Framework: Rails 6.1", "## Tide importer\nThe importer is a Rails 7.2 application."],
    ],
  ));

describe("limits", () =>
  wordings(
    [
      ["## Tide client\n- Request timeout: 5s", "Tide requests time out after one minute."],
      [table("| Link | Lifetime |", "| Invite link | 2 days |"), "Invite links expire after 12 hours."],
      ["## Search\n- Rate limit: 20 req/s", "Search is rate limited to 50 requests per second."],
      ["Failed exports are retried twice.", "- Export retries: 5"],
      ["Exports are retried up to three times.", "- Max export retries: 5"],
      ["- Max upload size: 5 MB", "Uploads must not exceed 20 MB."],
      ["- Max upload size: 5 MB", "Uploads larger than 20 MB are rejected."],
      ["Audit logs are kept for 30 days.", table("| Setting | Value |", "| Audit log retention | 1 year |")],
      ["Audit logs are deleted after 30 days.", "- Audit log retention: 6 months"],
      ["- Default page size: 20", "The page size defaults to 50."],
      ["The tide sync runs every 5 minutes.", "- Tide sync interval: 1 hour"],
      ["Passwords must be at least 8 characters long.", "- Minimum password length: 12"],
      ["Lists return 25 items per page.", "## Lists\n- Page size: 100"],
      ["Accounts are locked after 3 failed attempts.", "Accounts lock after 6 failed login attempts."],
      ["Commit subjects stay under 50 characters.", "- Subject line: max 72 chars"],
      ["Pull requests need two approvals.", "- Required approvals: 1"],
      ["- API port: 8000", table("| Service | Port |", "| API | 8080 |")],
      ["Sessions last 8 hours.", "- Session lifetime: 30 minutes"],
      ["- Session timeout: 30 minutes", "Sessions expire after 8 hours."],
      ["## Caching\n- TTL: 60s", "The cache TTL is 10 minutes."],
      ["The build fails when coverage falls below 70%.", table("| Gate | Value |", "| Minimum coverage | 85% |")],
      ["Indent with four spaces.", table("| Rule | Value |", "| Indentation | 2 spaces |")],
      ["Wrap lines at 80 columns.", table("| Rule | Value |", "| Line length | 120 |")],
      ["The server provides 6 MCP tools for booking berths.", "- MCP tools: 9"],
    ],
    [
      ["## Tide client\n- Request timeout: 5s", "Mail requests time out after one minute."],
      ["## Tide client\n- Request timeout: 60s", "Tide requests time out after one minute."],
      ["## Boats\n- name: max 40 chars", "## Owners\n- name: max 90 chars"],
      ["- Max upload size: 5 MB", "Uploads larger than 1 MB are compressed."],
    ],
  ));

describe("literal values", () =>
  wordings(
    [
      ["- Entry point: `quay:serve`", "The entry point is `harbour:main`."],
      [table("| Name | Default |", "| `TIDE_UNIT` | `feet` |"), "`TIDE_UNIT` defaults to `metres`."],
      ["- `TIDE_UNIT`: how heights are shown (default: `feet`)", "The default for `TIDE_UNIT` is `metres`."],
      [table("| Name | Default |", "| `POOL_SIZE` | 5 |"), "`POOL_SIZE` is 20 by default."],
      ["- Session cookie name: `qsid`", "The session cookie name is `quay_session`."],
      ["## Staging\n- Bucket: `quay-a`", "- Staging bucket: `quay-b`"],
      ["The default log level is `info`.", "- Default log level: debug"],
      ["Migrations live in `db/changes/`.", "- Migrations directory: `sql/steps/`"],
      ["- License: MIT", "The project is licensed under Apache-2.0."],
      ["- Time zone: UTC", "The time zone is Europe/Oslo."],
      ["Branch off `develop`.", "Create feature branches from `main`."],
      ["PRs target `develop`.", "Open pull requests against `main`."],
      ["All routes are mounted under `/v1`.", "- API prefix: `/v2`"],
      [
        "## Mail\nThe tide digest is sent to all skippers on Monday.",
        "## Jobs\nThe tide digest is sent to all skippers on Friday.",
      ],
      ["Current sprint: 4", "We are currently in Sprint 9."],
      ["- Hook files: kebab-case", table("| Kind | Style |", "| Hook files | camelCase |")],
    ],
    [
      ["## Tides\n- Base URL: `https://tides.test`", "## Mail\n- Base URL: `https://mail.test`"],
      ["## Importer\n- Entry point: `a/run.js`", "## Exporter\n- Entry point: `b/go.js`"],
      ["- Upload folder: `var/uploads`", "The upload folder is `quay/var/uploads/`."],
      ["- Hook files: kebab-case", table("| Kind | Style |", "| Hook folders | camelCase |")],
    ],
  ));

describe("rivals", () =>
  wordings(
    [
      ["Write tests with Mocha.", "## Stack\n- Jest - unit tests"],
      ["Shared state lives in MobX stores.", "Use Jotai for state."],
      ["All queries go through TypeORM.", "- ORM: Sequelize"],
      ["```sh\n./gradlew build\n```", "- Build tool: Maven"],
      ["Passwords are hashed with scrypt.", "- Password hashing: bcrypt"],
      ["Emails are sent via Mailgun.", table("| Job | Tool |", "| Email | Resend |")],
      ["The site is deployed to Netlify.", "- Hosting: Vercel"],
      ["Background jobs run on Celery.", "- Task queue: Dramatiq"],
      ["GitHub Actions runs our CI.", "- CI: CircleCI"],
      ["Authentication is handled by Auth0.", "Clerk handles authentication."],
      [tree("db/  # Prisma schema and client"), "We use Drizzle as the ORM."],
      ["Errors go through Bugsnag.", "- Error tracking: Rollbar"],
      ["We deploy to AWS.", "- Cloud provider: GCP"],
      ["Format with `black .`", "- Formatter: Ruff"],
    ],
    [
      ["The label printer is built on Flask.", "- Framework: Django"],
      ["Backup keys come from PBKDF2.", "- Password hashing: bcrypt"],
    ],
  ));

describe("migrations", () =>
  wordings(
    [
      ["- [x] Mocha → Jest migration", "Tests run with Mocha."],
      ["The migration from Heroku to Render is complete.", "The app is hosted on Heroku."],
      ["Moved to Resend from Mailgun for receipts.", "Receipts are sent through Mailgun."],
      ["`BerthFinder` was superseded by `BerthIndex`.", "Free berths are listed by `BerthFinder`."],
      ["Pino replaced Winston.", "- Logging: Winston"],
      ["We no longer use Redis.", "Redis holds the sessions."],
      ["Dropped Moment in favour of Luxon.", "Dates are formatted with Moment."],
      ["Ported the backend from Flask to FastAPI.", "The backend is a Flask app."],
      ["Migrated from Yarn to pnpm.", "```\nyarn install\n```"],
      ["Removed Redux.", "State lives in Redux."],
    ],
    [
      ["## Work\n- Mocha → Jest migration", "Tests run with Mocha."],
      ["Replaced Redis with Postgres for sessions.", "Tides are cached with Redis."],
    ],
  ));
