/** A job that a project gives to one tool. */
export interface Role {
  name: string;
  /** The words by which a statement names the job. */
  words: string;
  /** Each tool's spellings are joined by "=", and tools that go together by "&". */
  tools: string;
  /** Projects often have two of these, so a tool holds the job only where the job is named. */
  isShared?: boolean;
}

type Row = [name: string, words: string, tools: string];

const TESTS = "tests?|testing|test runner|unit";
const INSTALLS = "packages?|dependenc\\w+|install\\w*";
const SERVER = "framework|back-?end|server|api";
const ORM = "orm|database|db|quer(?:y|ies)";
const LINT = "lint\\w*";
const FORMAT = "format\\w*";
const NAVIGATION = "rout\\w+|navigation";

/** Tools of different ecosystems live side by side, so each ecosystem has its own row. */
const SOLE: Row[] = [
  ["package manager", `${INSTALLS}|everything`, "npm, pnpm, Yarn=yarn, Bun=bun"],
  ["Python package manager", INSTALLS, "Poetry=poetry, uv, pipenv, pdm, pip, conda"],
  [
    "database",
    "database|db|persistence|storage|orm",
    "postgresql=postgres, mysql & mariadb, sqlite=sqlite3, mongodb=mongo, sql server=mssql, dynamodb, firestore, surrealdb, couchdb",
  ],
  ["test runner", TESTS, "jest, vitest, mocha, jasmine, bun test=bun:test"],
  ["Ruby test runner", TESTS, "rspec, minitest"],
  [".NET test runner", TESTS, "xunit, nunit, mstest, tunit"],
  ["PHP test runner", TESTS, "phpunit, codeception"],
  ["browser test runner", `e2e|end-to-end|browser|${TESTS}`, "playwright, cypress, webdriverio"],
  [".NET mocking library", "mock\\w*", "moq, nsubstitute, fakeiteasy"],
  [".NET assertion library", `assert\\w*|${TESTS}`, "fluentassertions, awesomeassertions, shouldly"],
  ["JVM mocking library", "mock\\w*", "mockito, mockk"],
  ["linter", LINT, "eslint, biome, tslint, oxlint"],
  ["formatter", FORMAT, "prettier, biome, dprint, oxfmt"],
  ["bundler", "build\\w*|bundl\\w+", "vite, webpack & turbopack, Parcel, create react app=CRA, rspack, rsbuild"],
  ["build tool", "build\\w*", "maven=mvn=mvnw, gradle=gradlew, bazel, sbt"],
  ["monorepo tool", "monorepo|workspaces?", "turborepo, Nx, lerna"],
  ["git hook runner", "hooks?", "husky, lefthook"],
  ["UI framework", "framework|front-?end|ui", "React=react.js=reactjs, vue=vue.js, Angular, svelte, solidjs"],
  ["web framework", "framework|front-?end|web", "next.js=nextjs, nuxt, Remix, sveltekit, gatsby, tanstack start"],
  ["desktop shell", "desktop|framework", "Electron, tauri, wails"],
  ["mobile framework", "mobile|framework", "react native=react-native, flutter, Ionic"],
  ["game engine", "engine", "Unity, godot, unreal engine, Phaser, bevy"],
  ["server framework", SERVER, "Express=express.js, fastify, hono, koa, elysia"],
  ["Python framework", `${SERVER}|web`, "django, flask, fastapi, litestar"],
  ["Python UI toolkit", "ui|gui|framework", "pyqt & pyqt5 & pyqt6, pyside & pyside6, tkinter, wxpython, kivy"],
  ["Go framework", "framework|router|server|api|web", "Gin, Echo, Fiber, Chi"],
  ["Rust framework", `${SERVER}|web`, "axum, actix=actix-web"],
  ["ORM", ORM, "prisma, drizzle, typeorm, sequelize, mikroorm"],
  ["Python ORM", ORM, "sqlalchemy & sqlmodel, tortoise orm, peewee"],
  ["migration tool", "migrations?", "flyway, liquibase"],
  ["state store", "state", "redux, zustand, mobx, Recoil, jotai"],
  ["Vue state store", "state", "pinia, vuex"],
  ["Flutter state store", "state", "riverpod, Bloc, getx"],
  ["data fetcher", "fetching|state|quer(?:y|ies)", "tanstack query=react query, swr, rtk query"],
  ["router", "rout\\w+", "react router, tanstack router, app router, pages router, wouter"],
  ["Flutter database", "database|db|persistence|storage", "Drift & sqflite, isar, objectbox"],
  ["Flutter router", NAVIGATION, "go_router=gorouter, auto_route=autoroute"],
  [
    "host",
    "host\\w*|deploy\\w*",
    "vercel, netlify, heroku, fly.io, Railway, Render, cloudflare pages, github pages, firebase hosting",
  ],
  ["infrastructure tool", "infrastructure|iac", "terraform, pulumi, aws cdk, bicep"],
  ["reverse proxy", "proxy|server", "nginx, Caddy, traefik"],
  ["queue", "queues?|broker|messaging", "rabbitmq, kafka, sqs"],
  ["Ruby job runner", "jobs?|queues?|background", "sidekiq, solid queue, goodjob, resque"],
  ["Python job runner", "jobs?|queues?|tasks?|background", "celery, dramatiq, huey"],
  ["search engine", "search", "elasticsearch & opensearch, meilisearch, typesense, algolia, solr"],
  ["CI service", "ci|pipelines?", "github actions, gitlab ci, circleci, jenkins, travis ci, azure pipelines"],
  [
    "identity service",
    "o?auth\\w*|login",
    "Clerk, auth0, nextauth=nextauth.js=next-auth=auth.js, better auth=better-auth=betterauth, cognito, firebase auth=firebase authentication, supabase auth, keycloak",
  ],
  [
    "component library",
    "ui|components?",
    "mui=material ui=material-ui, chakra ui=Chakra, ant design=antd, mantine, shadcn=shadcn/ui=shadcn-ui, heroui & nextui",
  ],
  ["Vue component library", "ui|components?", "vuetify, primevue, element plus, naive ui"],
  [
    "vector store",
    "vectors?|embeddings",
    "pinecone, qdrant, weaviate, chromadb=Chroma, milvus, pgvector, faiss, lancedb",
  ],
  ["mail service", "e?mails?", "sendgrid, Resend, mailgun, postmark"],
  ["content system", "cms|content", "strapi, contentful, directus, payload cms, sanity.io=sanity cms"],
  ["text editor", "editor", "tiptap, blocknote, Quill, tinymce, ckeditor"],
  ["form library", "forms?", "formik, react hook form=react-hook-form, tanstack form"],
  ["translation library", "i18n|internationali[sz]ation", "i18next & react-i18next, next-intl, react-intl, lingui"],
  ["logger", "logg\\w+", "winston, pino, bunyan"],
  [".NET logger", "logg\\w+", "serilog, nlog, log4net"],
  ["injector", "injection|di", "Hilt, koin"],
  ["Android image loader", "images?", "Coil, Glide, Picasso"],
  ["Gemini SDK", "sdk|packages?", "@google/generative-ai, @google/genai"],
];

const SHARED: Row[] = [
  ["Python test runner", TESTS, "pytest, unittest"],
  ["Python formatter", FORMAT, "Black, ruff, yapf"],
  ["Python linter", LINT, "ruff, flake8"],
  ["Python type checker", "type[ -]check\\w*", "mypy, pyright & basedpyright, pyrefly"],
  ["Kotlin test library", TESTS, "kotest, kotlin-test=kotlin.test"],
  ["mobile router", NAVIGATION, "expo router, react navigation"],
  ["styling tool", "styl\\w+", "tailwind=tailwind css=tailwindcss, styled-components, Emotion, css modules, Bootstrap"],
  ["icon set", "icons?", "lucide & lucide react=lucide-react, heroicons, font awesome=fontawesome, tabler icons"],
  ["chart library", "charts?|charting", "recharts, chart.js, echarts, highcharts, apexcharts, fl_chart, syncfusion"],
  ["map library", "maps?|mapping", "mapbox, Leaflet, google maps, maplibre"],
  ["date library", "dates?", "date-fns, dayjs=day.js, luxon, Moment=moment.js"],
  ["validation library", "validat\\w+", "zod, Yup, joi, valibot"],
  ["password hash", "passwords?|hash\\w*", "bcrypt & bcryptjs, argon2=argon2id, scrypt, pbkdf2"],
  ["cloud", "cloud|host\\w*|deploy\\w*", "aws, gcp=google cloud, azure"],
  ["cache", "cach\\w+", "redis & valkey, memcached"],
  ["error tracker", "errors?|crash\\w*", "Sentry, rollbar, bugsnag, honeybadger"],
  ["Python HTTP client", "http", "httpx, aiohttp"],
  ["documentation generator", "docs|documentation", "mkdocs, Sphinx, docusaurus, vitepress"],
  ["payment service", "payments?|billing", "Stripe, Paddle, paypal, razorpay, lemon squeezy"],
  [
    "model provider",
    "llms?|ai (?:provider|model|service|integration)|ai(?= *:)",
    "openai, anthropic, gemini, ollama, Llama, mistral, deepseek",
  ],
];

export const ROLES: Role[] = [
  ...SOLE.map(([name, words, tools]) => ({ name, words, tools })),
  ...SHARED.map(([name, words, tools]) => ({ name, words, tools, isShared: true })),
];

/** Products that have versions worth comparing, or that a project leaves behind, but no rival above. */
export const OTHERS = `Node.js=node=nodejs, deno, python, Go=golang, Rust, Java=jdk, kotlin, Swift, Ruby, php, Dart, elixir,
  .net=dotnet, typescript, Expo=expo sdk, Rails=ruby on rails, laravel, spring boot, nestjs, Astro,
  reanimated=react-native-reanimated, three.js, storybook, pydantic, langchain, REST, graphql, grpc, supabase,
  firebase, docker, docker compose, kubernetes, xcode, junit=junit jupiter, javafx=openjfx, axios, lodash, jquery`;
