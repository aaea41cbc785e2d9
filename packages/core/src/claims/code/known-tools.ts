export interface KnownTool {
  name: string;
  ecosystem: string;
  /** The tools that do the same job share this. */
  job: string;
}

/** Each is spelled as prose spells it. Its package has the same name, or one that tool-names.ts gives. */
const RIVALS: [ecosystem: string, job: string, names: string[]][] = [
  ["JavaScript", "test runner", ["Jest", "Vitest", "Mocha", "Jasmine", "AVA"]],
  ["JavaScript", "browser test runner", ["Playwright", "Cypress", "Puppeteer"]],
  ["JavaScript", "linter", ["ESLint", "TSLint", "Biome", "oxlint"]],
  ["JavaScript", "formatter", ["Prettier", "Biome", "dprint", "oxfmt"]],
  ["JavaScript", "bundler", ["webpack", "Vite", "Parcel", "tsup", "tsdown"]],
  ["JavaScript", "UI framework", ["React", "Vue", "Svelte", "Angular"]],
  ["JavaScript", "web framework", ["Express", "Fastify", "Koa", "Hono", "NestJS", "Next.js", "Nuxt"]],
  ["JavaScript", "database layer", ["Prisma", "Drizzle", "TypeORM", "Sequelize", "Mongoose", "Knex", "Kysely"]],
  ["JavaScript", "state library", ["Redux", "Zustand", "MobX", "Jotai", "Recoil", "Pinia", "Vuex"]],
  ["JavaScript", "validator", ["Zod", "Yup", "Joi", "Valibot"]],
  ["JavaScript", "hook runner", ["Husky", "Lefthook"]],
  ["Python", "web framework", ["Flask", "Django", "FastAPI", "Sanic", "Litestar"]],
  ["Python", "linter", ["Flake8", "Pylint", "Ruff"]],
  ["Python", "formatter", ["Black", "YAPF", "autopep8", "Ruff"]],
  ["Python", "type checker", ["mypy", "Pyright", "Pyrefly"]],
  ["Python", "test runner", ["pytest"]],
  ["Ruby", "test runner", ["RSpec", "Minitest"]],
  ["Ruby", "web framework", ["Rails", "Sinatra", "Hanami"]],
  ["Ruby", "job queue", ["Sidekiq", "Resque"]],
  ["PHP", "web framework", ["Laravel", "Symfony"]],
  ["Go", "web framework", ["Gin", "Fiber"]],
  ["Rust", "web framework", ["Axum", "Actix"]],
  [".NET", "test runner", ["xUnit", "NUnit", "MSTest"]],
  ["JVM", "test runner", ["JUnit", "TestNG", "Kotest", "ScalaTest", "Spock"]],
];

export const KNOWN_TOOLS: readonly KnownTool[] = RIVALS.flatMap(([ecosystem, job, names]) =>
  names.map((name) => ({ name, ecosystem, job })),
);
