import { entityKey } from "../../claims/entities.ts";
import { memoize } from "../../collections.ts";
import type { Config } from "../../config/config.ts";
import type { Words } from "../../parse/inline.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";

/** A job that a project gives to one tool. */
export interface Role {
  name: string;
  /** The words by which a statement names the job. */
  words: string;
  /** Each tool's spellings are joined by "=". */
  tools: string;
  /** Projects often have two of these, so a tool holds the job only where the job is named. */
  isShared?: boolean;
}

const TESTS = "tests?|testing|test runner|unit";

/** Tools of different ecosystems live side by side, so each ecosystem has its own row. */
const ROLES: Role[] = [
  {
    name: "package manager",
    words: "packages?|dependenc\\w+|install\\w*|everything",
    tools: "npm, pnpm, Yarn=yarn, Bun=bun",
  },
  {
    name: "Python package manager",
    words: "packages?|dependenc\\w+|install\\w*",
    tools: "Poetry=poetry, uv, pipenv, pdm",
  },
  {
    name: "database",
    words: "database|db|persistence|storage|orm",
    tools: "postgresql=postgres, mysql=mariadb, sqlite=sqlite3, mongodb=mongo, sql server=mssql, dynamodb, firestore",
  },
  { name: "test runner", words: TESTS, tools: "jest, vitest, mocha, jasmine" },
  { name: "Ruby test runner", words: TESTS, tools: "rspec, minitest" },
  { name: ".NET test runner", words: TESTS, tools: "xunit, nunit, mstest" },
  { name: "browser test runner", words: `e2e|end-to-end|browser|${TESTS}`, tools: "playwright, cypress" },
  { name: "linter", words: "lint\\w*", tools: "eslint, biome, tslint" },
  { name: "formatter", words: "format\\w*", tools: "prettier, biome, dprint" },
  {
    name: "bundler",
    words: "build\\w*|bundl\\w+",
    tools: "vite, webpack=turbopack, Parcel, create react app=CRA, rspack",
  },
  { name: "build tool", words: "build\\w*", tools: "maven, gradle, bazel, sbt" },
  {
    name: "UI framework",
    words: "framework|front-?end|ui",
    tools: "React=react.js=reactjs, vue=vue.js, Angular, svelte",
  },
  { name: "web framework", words: "framework|front-?end|web", tools: "next.js=nextjs, nuxt, Remix, sveltekit, gatsby" },
  {
    name: "server framework",
    words: "framework|back-?end|server|api",
    tools: "Express=express.js, fastify, hono, koa",
  },
  { name: "Python framework", words: "framework|back-?end|server|api|web", tools: "django, flask, fastapi" },
  { name: "Go framework", words: "framework|router|server|api|web", tools: "Gin, Echo, Fiber, Chi" },
  { name: "ORM", words: "orm|database|db", tools: "prisma, drizzle, typeorm, sequelize" },
  { name: "state store", words: "state", tools: "redux, zustand, mobx, Recoil, jotai" },
  { name: "router", words: "rout\\w+", tools: "react router, tanstack router, app router, pages router" },
  {
    name: "host",
    words: "host\\w*|deploy\\w*",
    tools: "vercel, netlify, heroku, fly.io, Railway, Render, cloudflare pages, github pages",
  },
  { name: "queue", words: "queues?|broker", tools: "rabbitmq, kafka, sqs" },
  { name: "CI service", words: "ci|pipelines?", tools: "github actions, gitlab ci, circleci, jenkins, travis ci" },
  {
    name: "identity service",
    words: "auth\\w*|login",
    tools:
      "Clerk, auth0, nextauth=nextauth.js=next-auth=auth.js, better auth=better-auth, cognito, firebase auth, supabase auth, keycloak",
  },
  {
    name: "component library",
    words: "ui|components?",
    tools: "mui=material ui=material-ui, chakra ui=Chakra, ant design=antd, mantine, shadcn",
  },
  {
    name: "vector store",
    words: "vectors?|embeddings",
    tools: "pinecone, qdrant, weaviate, chromadb=Chroma, milvus, pgvector, faiss",
  },
  { name: "mail service", words: "e?mails?", tools: "sendgrid, Resend, mailgun, postmark" },
  { name: "form library", words: "forms?", tools: "formik, react hook form=react-hook-form, tanstack form" },
  { name: "Flutter state store", words: "state", tools: "riverpod, Bloc, getx" },
  { name: "injector", words: "injection|di", tools: "Hilt, koin" },
  { name: "Python test runner", words: TESTS, tools: "pytest, unittest", isShared: true },
  { name: "Python formatter", words: "format\\w*", tools: "Black, ruff, yapf", isShared: true },
  {
    name: "styling tool",
    words: "styl\\w+",
    tools: "tailwind=tailwind css=tailwindcss, styled-components, Emotion, css modules, Bootstrap",
    isShared: true,
  },
  {
    name: "chart library",
    words: "charts?|charting",
    tools: "recharts, chart.js, echarts, highcharts",
    isShared: true,
  },
  { name: "validation library", words: "validat\\w+", tools: "zod, Yup, joi, valibot", isShared: true },
  {
    name: "payment service",
    words: "payments?|billing",
    tools: "Stripe, Paddle, paypal, razorpay, lemon squeezy",
    isShared: true,
  },
  {
    name: "model provider",
    words: "llm|ai (?:provider|model|service|integration)",
    tools: "openai, anthropic, gemini, ollama, Llama, mistral, deepseek",
    isShared: true,
  },
];

/** Products that have versions worth comparing, or that a project leaves behind, but no rival above. */
const OTHERS = `Node.js=node=nodejs, deno, python, Go=golang, Rust, Java=jdk, kotlin, Swift, Ruby, php, Dart, elixir, .net=dotnet,
  typescript, react native=react-native, Expo=expo sdk, flutter, Electron, tauri, Rails=ruby on rails, laravel, spring boot, nestjs,
  reanimated=react-native-reanimated, three.js,
  tanstack query=react query, expo router, storybook, pydantic, sqlalchemy, celery, langchain, redis, REST,
  elasticsearch, graphql, grpc, supabase, firebase, docker, docker compose, kubernetes, terraform,
  nginx, xcode, Unity, godot, junit, axios, lodash, Moment=moment.js, jquery, lucide react=lucide-react`;

export interface Tool {
  key: string;
  roles: { name: string; words: RegExp; isShared: boolean }[];
}

export interface Mention extends Words {
  tool: Tool;
}

export interface Toolbox {
  mentionsIn(text: string): Mention[];
  /** The same for each spelling of a product, known or not. */
  keyOf(name: string): string;
}

function literal(words: string): string {
  return words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

/** A spelling with a capital is also an everyday word, and counts only with its capital. */
export const toolboxOf = memoize(({ rivals }: Config): Toolbox => {
  const added = Object.entries(rivals).map(([name, tools]): Role => {
    const known = ROLES.find((role) => role.name.toLowerCase() === name.toLowerCase());
    return { name, words: literal(name), ...known, tools: tools.join(",").toLowerCase() };
  });
  const tools = new Map<string, Tool>();
  const anyCase = new Set<string>();
  for (const { isShared = false, ...role } of [...ROLES, { name: "", words: "", tools: OTHERS }, ...added]) {
    const words = new RegExp(`\\b(?:${role.words})\\b`, "i");
    for (const spellings of role.tools.split(",").map((entry) => entry.trim().split("="))) {
      const first = spellings[0]?.toLowerCase() ?? "";
      const tool = tools.get(first) ?? { key: entityKey(first), roles: [] };
      if (role.name && !tool.roles.some(({ name }) => name === role.name))
        tool.roles.push({ name: role.name, words, isShared });
      for (const spelling of spellings.filter(Boolean)) {
        tools.set(spelling.toLowerCase(), tool);
        anyCase.add(spelling);
      }
    }
  }
  const names = [...tools.keys()].sort((a, b) => b.length - a.length).map(literal);
  const pattern = new RegExp(`(?<![\\w.@-])(?:${names.join("|")})(?![\\w-]|\\.[a-z])`, "gi");
  return {
    mentionsIn: (text) =>
      allMatches(text, pattern).flatMap((match) => {
        const [name] = match;
        const tool = tools.get(name.toLowerCase());
        return tool && (anyCase.has(name.toLowerCase()) || /^[A-Z]/.test(name))
          ? { text: name, tool, ...spanOf(match) }
          : [];
      }),
    keyOf: (name) => tools.get(name.toLowerCase())?.key ?? entityKey(name),
  };
});
