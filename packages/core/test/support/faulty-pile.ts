/** A repository whose pile trips many checks. Its prose has accents, quotes, dates and every kind of block. */
export const CODE = {
  "package.json": JSON.stringify(
    {
      packageManager: "pnpm@10.0.0",
      engines: { node: ">=22" },
      scripts: { test: "vitest", deploy: "./ship" },
      dependencies: { react: "^19.0.0" },
    },
    null,
    2,
  ),
  "pnpm-lock.yaml": "lockfileVersion: '9.0'\n",
  "compose.yaml": "services:\n  db:\n    image: postgres:16\n",
  ".editorconfig": "[*]\nindent_style = space\nindent_size = 2\n",
  "src/main.ts": "export function fetchInvoice() {}\n",
  "src/Till.ts": "export {};\n",
  "src/café.ts": "export {};\n",
  "src/util/money.ts": "export {};\n",
  "docs/guide.md": "# Guide\n\n## Résumé\n",
  "docs/extra.txt": "Edit `src/extra.ts` for extras.\n",
  "sub/CLAUDE.md": "Edit `src/excluded.ts` first.\n",
};

export const SETTINGS = {
  "pilecheck.config.json": JSON.stringify(
    { include: ["docs/extra.txt"], exclude: ["sub/**"], glossary: { "ship-cli": ["shipper"] } },
    null,
    2,
  ),
  ".claude/settings.json": JSON.stringify(
    { hooks: { Stop: [{ hooks: [{ type: "command", command: "./src/stop.sh" }] }] } },
    null,
    2,
  ),
};

export const PILE = {
  "CLAUDE.md": `# Shop

@AGENTS.md
@docs/gone.md

## Layout

- The entry point is \`src/boot.ts\`.
- The till is in src/till.ts and the menu in \`src/café.ts\`.
- Prices are rounded in \`src/util/money.ts\` and \`src/util/crème.ts\`.
- Read [the summary](docs/guide.md#résumé) and [the set-up](docs/guide.md#set-up).
- We use React 17 on Node 18.
- Don't push to main.
- Indent with tabs.
- The API listens on port 8080.
- ship-cli is at 3.1.
- mail-worker prefers exponential backoff.
  - The billing-api prefers gRPC.
- The café-api prefers small batches.
- Every invoice is stored as whole cents and never as a "float" value.

| Part | Path |
|---|---|
| Ledger | \`src/ledger.ts\` |

<!-- pilecheck-ignore dead-path: generated -->
Edit \`src/generated.ts\` with care.

<!-- pilecheck-ignore: nothing -->
Keep commits small.

## Commands

Install with \`npm install\`.

\`\`\`sh
pnpm run deploy:prod
\`\`\`
`,
  "AGENTS.md": `# Agents

- ship-cli is at 4.0.
- MailWorker prefers small batches.
- We decided against gRPC for the billing-api.
- We decided against small batches for the café-api.
- Every invoice is stored as whole cents and never as a "float" value.
`,
  ".claude/rules/css.md": `---
paths:
  - "styles/**/*.css"
---

# Styles

- Colours are in \`src/colours.css\`.
`,
  ".claude/rules/sql.md": `---
globs: "src/**/*.ts"
---

Sort the columns.
`,
  ".claude/memory/MEMORY.md": `# Index

- [Database](database.md)
- [Tides](tides.md)
`,
  ".claude/memory/database.md": `# Database

- The database is Postgres 14.
- Always push to main.
- The API listens on port 3000.
- See [[harbour]].
`,
  ".claude/memory/dock.md": "The dock opens early.\n",
  "LOG.md": `# Log

## 2026-05-27

- Shipped the invoice export (#41).
- Verified that the nightly backup works.
`,
  "NOW.md": `# Now

Last updated: 2026-04-02

## In flight

- Invoice export
- Dark mode
`,
};
