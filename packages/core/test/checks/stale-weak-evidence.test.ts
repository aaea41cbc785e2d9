import { expect, test } from "vitest";
import { briefOf, findingsBy } from "../support/checks.ts";
import { sandbox } from "../support/disk.ts";
import { MEMORY } from "../support/pile.ts";

const NOTE = `${MEMORY}/stack.md`;
const STACK = {
  "package.json": '{ "dependencies": { "react": "^18.3.0", "redis": "^4.6.0", "vitest": "3" } }',
  "compose.yaml": "services:\n  cache:\n    image: redis:7",
  "go.mod": "module kelp\n\ngo 1.25",
  "build.gradle": "testImplementation 'junit:junit:4.13.2'",
  "requirements.txt": "tides>=1",
  "uv.lock": 'name = "tides"\nversion = "2.0.0"',
};

test.each([
  ["CLAUDE.md", "- React 18 here, React 16 at the kiosk", []],
  ["CLAUDE.md", "# React 18\n## Hooks\n- React 16 habits linger", []],
  ["CLAUDE.md", "# React 18\n## Stack\n- React 16", ["red: 16"]],
  ["CLAUDE.md", "## Stack\n- React 18\n- React 18.1", ["yellow: 18.1"]],
  ["CLAUDE.md", "- Main: React 18\n- Spare: React 16", []],
  ["CLAUDE.md", "We use React 18.\n\nWe use React 16.", ["red: 16"]],
  ["CLAUDE.md", "The kiosk vendor ships React 16.", []],
  ["CLAUDE.md", "The pages are drawn by React 16.", ["yellow: 16"]],
  ["CLAUDE.md", "## Stack\n- React 19", ["yellow: 19"]],
  [NOTE, "## Stack\n- React 19", []],
  [NOTE, "## Stack\n- React 17", ["yellow: 17"]],
  [NOTE, "We use React 19.", ["yellow: 19"]],
  ["CLAUDE.md", "- Tides 2.5", []],
  ["CLAUDE.md", "- Tides 1.5", ["yellow: 1.5"]],
  ["CLAUDE.md", "- Redis 4.6", []],
  ["CLAUDE.md", "- Redis 6.2", ["yellow: 6.2"]],
  ["CLAUDE.md", "- JUnit 5", []],
  ["CLAUDE.md", "- JUnit 3", ["yellow: 3"]],
  ["CLAUDE.md", "- Go 1.21+: call the built-in min", []],
  ["CLAUDE.md", "- Go 1.21+", ["yellow: 1.21"]],
  ["CLAUDE.md", "## Build machine\n- Go 1.21", []],
])("in %s, the version in %j gives %j", async (path, text, findings) => {
  expect(await findingsBy("wrong-version", { ...STACK, [path]: text })).toEqual(findings);
});

const PACKAGES = {
  "package.json": '{ "dependencies": { "vitest": "3" } }',
  "package-lock.json": '"node_modules/yup": {\n "version": "1.0.0"',
};

test.each([
  ["- Testing: Jest (old suites), Vitest", []],
  ["Keep the layout tidy with Prettier.", []],
  ["The code is formatted with Prettier.", ["yellow: Prettier"]],
  ["We use Yup.", []],
  ["We use Joi.", ["yellow: Joi"]],
  ["## Backend\n- Framework: Django", []],
  ["## Backend\n- Framework: Koa", ["info: Koa"]],
  ["The backend is Koa.", ["yellow: Koa"]],
  ["We use GIN.", []],
])("the dependency in %j gives %j", async (text, findings) => {
  expect(await findingsBy("dead-dependency", { ...PACKAGES, "CLAUDE.md": text })).toEqual(findings);
});

const scripts = (name) => ({ "package.json": `{\n  "scripts": {\n    "${name}": "serve --port 4100"\n  }\n}` });
const VITE = { "vite.config.ts": "server: { port: 4100 }" };

test.each([
  ["The app is on port 3100.", scripts("dev"), ["yellow: 3100"]],
  ["The app is on port 3100.", scripts("gallery"), []],
  ["The app is on port 3100, and proxies to backend:4100.", scripts("dev"), []],
  ["The frontend is on port 3100.", VITE, ["yellow: 3100"]],
  ["The API is on port 3100.", VITE, []],
  ["In Docker the app is on port 3100.", { Dockerfile: "EXPOSE 4100" }, ["yellow: 3100"]],
  ["The app is on port 3100.", { Dockerfile: "EXPOSE 4100" }, []],
  ["The app is on port 3100.", { ...VITE, "a/app.js": "s.listen(4200)", "b/app.js": "s.listen(4300)" }, []],
])("%s beside %j gives %j", async (text, files, findings) => {
  expect(await findingsBy("wrong-port", { ...files, "CLAUDE.md": text })).toEqual(findings);
});

const CODE = "export function loadTideTable() {}\nexport function get_tide() {}\nexport const MAX_TIDES = 1;";
const sample = (code) => `\`\`\`ts\n${code}\n\`\`\``;

test.each([
  ["src/a.ts", sample("await loadTideTable(id);"), []],
  ["src/a.ts", sample('import { loadTideTable } from "./a";'), ["yellow: loadTideTable"]],
  ["src/a.ts", "Ask the `get_tide` tool.", ["yellow: get_tide"]],
  ["src/a.ts", "Call `get_tide()` first.", ["red: get_tide"]],
  ["src/a.ts", "Mind `MAX_TIDES` here.", ["red: MAX_TIDES"]],
  ["src/generated/a.ts", "Mind `MAX_TIDES` here.", []],
])("after %s was emptied, %j gives %j", async (path, text, findings) => {
  const { commit, audit } = sandbox();
  commit({ "CLAUDE.md": text, [path]: CODE, "b.ts": "run();" });
  commit({ [path]: "run();" });
  expect(briefOf("dead-symbol", await audit())).toEqual(findings);
});

test.each([
  ['import { DrawPier } from "kit";', []],
  ["export function DrawPier() {}", ["yellow: DrawBuoy"]],
])("a name in a row with one that the code has as %j gives %j", async (code, findings) => {
  const files = {
    "a.ts": `${code}\nclass TideView {}`,
    "CLAUDE.md": "## Components\n- `TideView`\n- `DrawPier`, `DrawBuoy`",
  };
  expect(await findingsBy("dead-symbol", files)).toEqual(findings);
});

test.each([
  ["```sh\nSHOP_TOKEN=abc\nsend $SHOP_TOKEN\n```", "main.py", []],
  ["```sh\nSHOP_TOKEN=abc\nsend\n```", "main.py", ["yellow: SHOP_TOKEN"]],
  ["Set the env vars `KELP_URL` and `KELP_USER`.", "tests/launch.py", []],
  ["Set the env vars `KELP_URL` and `KELP_USER`.", "main.py", ["yellow: KELP_USER"]],
])("the variable in %j, beside %s, gives %j", async (text, path, findings) => {
  expect(await findingsBy("dead-env-var", { [path]: 'environ["KELP_URL"]', "CLAUDE.md": text })).toEqual(findings);
});

test.each([
  ["The importer turns [[Title]] into a tag.", []],
  ["The pier is in [[dock]], and the boat in [[Title]].", ["yellow: Title"]],
])("the wikilink in %j gives %j", async (text, findings) => {
  expect(await findingsBy("dead-wikilink", { [`${MEMORY}/dock.md`]: "Hello.", [NOTE]: text })).toEqual(findings);
});
