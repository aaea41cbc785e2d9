import { expect, test } from "vitest";
import { findingsOf } from "../support/pile.ts";

test.each([
  [
    { "CLAUDE.md": "ship-cli is at 3.1.\n\nShipCli v3.10" },
    ["red differing-values: 3.1 | 3.10", "info spelling-variants: ship-cli | ShipCli"],
  ],
  [{ "CLAUDE.md": "- **Database**: MySQL\n- **Database:** SQLite" }, ["red differing-values: MySQL | SQLite"]],
  [{ "CLAUDE.md": "- **Database**: MySQL\n- **Database:** MySQL (in Docker)" }, []],
  [{ "CLAUDE.md": "## A\n**Status**: done\n## B\n**Status**: open" }, []],
  [{ "CLAUDE.md": "ship-cli is at 3.1+.\n\nship-cli is at 4.0." }, []],
])("%j gives %j", async (files, findings) => {
  expect(await findingsOf(files)).toEqual(findings);
});
