import { defineConfig } from "vite";

export default defineConfig({
  build: {
    outDir: "../../dist/web",
    emptyOutDir: true,
    // Libraries mark their modules "use client" for server rendering, which this page has none of.
    rolldownOptions: { checks: { moduleLevelDirective: false } },
  },
});
