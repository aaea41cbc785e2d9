import { memoizeText } from "../../text/memoize-text.ts";

/** For each thing, the other names by which prose and manifests know it. */
const ALIASES: Record<string, string[]> = {
  node: ["nodejs"],
  go: ["golang"],
  java: ["jdk", "openjdk", "jvm", "eclipse-temurin", "amazoncorretto"],
  python: ["cpython", "python3"],
  dotnet: [".NET", ".NET SDK", ".NET Core", "ASP.NET Core"],
  rust: ["MSRV"],
  "go toolchain": ["toolchain"],
  "rust edition": ["edition"],
  postgres: ["postgresql"],
  mongo: ["mongodb"],
  next: ["Next.js"],
  nuxt: ["Nuxt.js"],
  vue: ["Vue.js"],
  react: ["React.js"],
  express: ["Express.js"],
  three: ["Three.js"],
  d3: ["D3.js"],
  tailwindcss: ["tailwind"],
  expo: ["Expo SDK"],
  rails: ["Ruby on Rails"],
  "next-auth": ["NextAuth.js"],
  "drizzle-orm": ["drizzle"],
  "@angular/core": ["angular"],
  "@nestjs/core": ["nestjs"],
  "@sveltejs/kit": ["sveltekit"],
  "@mui/material": ["mui", "Material UI"],
  "@biomejs/biome": ["biome"],
  "@playwright/test": ["playwright"],
  "@tanstack/react-query": ["TanStack Query", "React Query", "TanStack React Query"],
  "@tanstack/react-router": ["TanStack Router"],
  "react-router": ["react-router-dom"],
  "laravel/framework": ["laravel"],
  "spring boot": ["org.springframework.boot", "spring-boot-starter-parent"],
};

function plain(name: string): string {
  return name.toLowerCase().replace(/(?<=.)[\s._-]/g, "");
}

const KEYS = new Map(
  Object.entries(ALIASES).flatMap(([name, others]) => others.map((other) => [plain(other), plain(name)])),
);

/** The same for every name of one runtime, tool or package. */
export const toolKey = memoizeText((name): string => KEYS.get(plain(name)) ?? plain(name));

/** A number after one of these is the server's version, though its client's package has the same name. */
export const SERVERS = new Set([
  "postgres",
  "mysql",
  "mariadb",
  "redis",
  "valkey",
  "mongo",
  "elasticsearch",
  "opensearch",
  "rabbitmq",
  "kafka",
  "neo4j",
  "surrealdb",
  "meilisearch",
  "nginx",
]);

/** A number after one of these is the version of a format, a service or a model, or no version at all. */
export const NOT_PACKAGES = new Set(
  "uuid yaml toml json http oauth oauth2 openapi graphql sqlite sqlite3 openai anthropic stripe docker api core app test tests step phase server client cli sdk web ui schema base64 sha2 tls log time config build version i18n l10n coverage jwt rss libc".split(
    " ",
  ),
);

/** These are mostly named for what a release of theirs brought, and only with some words for what a project needs. */
export const PLATFORMS = new Set(["ios", "macos", "watchos", "tvos", "visionos"]);
