import { describe, expect, test } from "vitest";
import { conflictsOf, disputedBetween, disputedIn } from "../support/conflicts.ts";

const disputes = (rows) =>
  test.each(rows)("%j against %j", async (a, b, words) => {
    expect(await disputedBetween(a, b)).toEqual(words ? [words] : []);
  });

describe("numbered work", () => {
  const plan = (heading, ...titles) =>
    [`# Quay\n## ${heading}`, ...titles.map((title, at) => `- Phase ${at + 1}: ${title}`)].join("\n");

  disputes([
    [
      "- TASK012: Export invoices as PDF",
      "# TASK012 - Rotate the signing keys",
      "TASK012: Export invoices as PDF | TASK012 - Rotate the signing keys",
    ],
    [
      plan("Roadmap", "Login", "Berth map"),
      plan("Project status", "Login", "Invoices", "Berth map"),
      "Phase 2: Berth map | Phase 3: Berth map | Phase 2: Invoices",
    ],
    ["- TASK012: Export invoices as PDF", "# TASK012 - Monthly invoice export"],
    [plan("Roadmap", "Login", "Berth map"), plan("Status", "Accounts", "Map of the berths (done)")],
    [plan("Roadmap", "Login", "Berth map"), plan("Search rewrite", "Index", "Ranking")],
    [plan("Roadmap", "Login", "Berth map"), plan("Status", "complete", "in progress")],
  ]);

  test("an index that counts differently is one finding", async () => {
    const titles = ["Export old invoices", "Rotate signing keys", "Draw berth map"];
    const index = (from) => titles.map((title, at) => `- TASK00${from + at}: ${title}`).join("\n");
    const found = await conflictsOf({ "memory-bank/progress.md": index(1), "memory-bank/activeContext.md": index(2) });
    expect(found).toHaveLength(1);
  });

  test("a ticket's file may propose numbers for follow-ups", async () => {
    const files = {
      "memory-bank/tasks/TASK001-tides.md": "# TASK001 - Read tide tables\n## Later\n- TASK002: Cache tide tables",
      "memory-bank/progress.md": "- TASK002: Rotate signing keys",
    };
    expect(await disputedIn(files)).toEqual([]);
  });
});

describe("spellings of a path", () => {
  disputes([
    ["Run `dotnet build Quay.sln`.", "Test with `dotnet test Quay.slnx`.", "Quay.sln | Quay.slnx"],
    ["Cases are in `qa/tide_tables/`.", "Look at `qa/tide-tables/`.", "qa/tide_tables/ | qa/tide-tables/"],
    ["See `ops/deploy.yml`.", "Read `ops/deploy.yaml` first.", "ops/deploy.yml | ops/deploy.yaml"],
    ["See `ops/deploy.yml`.", "Read `./ops/deploy.yml` first."],
    ["See `deploy.yml`.", "Read `deploy.yaml` first."],
    ["See `ops/deploy.yml`.", "We renamed `ops/deploy.yaml` in May."],
  ]);

  test("where the code has one of them, there is no dispute", async () => {
    const files = {
      "AGENTS.md": "See `ops/deploy.yml`.",
      "CLAUDE.md": "Read `ops/deploy.yaml`.",
      "ops/deploy.yml": "",
    };
    expect(await disputedIn(files)).toEqual([]);
  });
});

describe("entry points", () =>
  disputes([
    ["Serve with `uvicorn harbour.main:app`.", "Run `uvicorn main:app --reload`.", "harbour.main | main"],
    ["Serve with `uvicorn harbour.main:app`.", "Run `cd harbour && uvicorn main:app`."],
    ["Serve with `uvicorn harbour.main:app`.", "## Harbour\nRun `uvicorn main:app`."],
    ["Serve with `uvicorn harbour.main:app`.", "Run `uvicorn ferry.main:app --reload`."],
  ]));

describe("routes", () =>
  disputes([
    ["- `GET /api/fees` - Quote mooring fees", "POST /api/fees: quote mooring fees", "GET /api/fees | POST /api/fees"],
    ["- `POST /boats/:id/moor` - Moor a boat", "POST /moorings # moor boats", "POST /boats/:id/moor | POST /moorings"],
    ["- `GET /api/boats` - List boats", "POST /api/boats - Add a boat"],
    ["- `GET /api/boats/:id` - Show a boat", "GET /boats/{name} - Show boat"],
    ["- `GET /up` - Health check\n- `GET /ready` - Health check", "GET /up: health check"],
  ]));
