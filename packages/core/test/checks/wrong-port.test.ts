import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

const SERVER = { "api/server.js": "app.listen(4100); setTimeout(retry, 3000);" };
const VITE = { "web/package.json": '{ "devDependencies": { "vite": "8" } }' };

test.each([
  ["The API listens on port 3000.", SERVER, ["yellow: 3000"]],
  ["The API is at http://localhost:4100.", SERVER, []],
  ["The API listens on port 3000.", {}, []],
  ["The API listens on port 3000.", { ...SERVER, "compose.yaml": 'ports:\n  - "3000:4100"' }, []],
  ["The database server is on port 5432.", SERVER, []],
  ["The API was on port 3000.", SERVER, []],
  ["The dev server is on port 5173.", { ...SERVER, ...VITE }, []],
  ["The dev server is on port 5173.", { ...VITE, "web/vite.config.ts": "server: { port: 5200 }" }, ["yellow: 5173"]],
  ["The server in `./api` takes port 4200.", { ...SERVER, "admin/server.js": "app.listen(4200);" }, ["yellow: 4200"]],
])("%s beside %j gives %j", async (text, files, findings) => {
  expect(await findingsBy("wrong-port", { ...files, "CLAUDE.md": text })).toEqual(findings);
});
