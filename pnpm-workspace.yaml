packages:
  - apps/*
  - packages/*
  - e2e

allowBuilds:
  better-sqlite3: true
  esbuild: true

# pnpm reads .npmrc too, and would otherwise go silent with npm.
loglevel: info
