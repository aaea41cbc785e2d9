import { defineConfig } from "drizzle-kit";

// After changing a table, run `pnpm exec drizzle-kit generate --name WHAT` in this folder.
export default defineConfig({ dialect: "sqlite", schema: "./src/db/tables", out: "./migrations" });
