import { expect, test } from "vitest";
import { sandbox } from "../support/disk.ts";
import { findingsOfKind } from "../support/kind.ts";

const stale = (files) => findingsOfKind(["stale"], files);
const SCRIPTS = { "package.json": '{"scripts":{"test":"vitest"}}' };

test.each([
  ["- [Step 4: run the migrations with `npm run migrate`]", 0],
  ["- Step 4: run the migrations with `npm run migrate`", 1],
  ["- [db] Run the migrations with `npm run migrate` [once]", 1],
  ["- Migrations, ej: `npm run migrate`", 0],
])("%j gives %i", async (line, count) => {
  expect(await stale({ ...SCRIPTS, "CLAUDE.md": line })).toHaveLength(count);
});

test.each([
  ["stories", 0],
  ["shop", 1],
])("a note in %s/ gives %i", async (folder, count) => {
  expect(await stale({ ...SCRIPTS, [`memory-bank/${folder}/coupons.md`]: "Run `npm run migrate`." })).toHaveLength(
    count,
  );
});

test.each([
  ["Use Python 3.10+ native union syntax.", 0],
  ["Use Python 3.10+.", 1],
])("%j beside Python 3.13 gives %i", async (line, count) => {
  const files = { "pyproject.toml": '[project]\nrequires-python = ">=3.13"\n', "CLAUDE.md": line };
  expect(await stale(files)).toHaveLength(count);
});

test.each([
  ["## Targets\n### Next 3 Days", 0],
  ["## Stack\n- Next 13", 1],
])("%j beside Next 16 gives %i", async (text, count) => {
  const files = { "package.json": '{"dependencies":{"next":"^16.2.0"}}', "CLAUDE.md": text };
  expect(await stale(files)).toHaveLength(count);
});

test.each([
  ["logging", 0],
  ["loguru", 1],
])("%s among the dependencies gives %i", async (name, count) => {
  const files = {
    "requirements.txt": "flask\nhttpx\n",
    "app.py": "import flask\n",
    "CLAUDE.md": `## Dependencies\n- flask\n- httpx\n- ${name}\n`,
  };
  expect(await stale(files)).toHaveLength(count);
});

/** How many stale findings are in the inbox after these commits. */
async function inboxAfter(...commits) {
  const box = sandbox();
  for (const changes of commits) box.commit(changes);
  const { findings } = await box.audit();
  return findings.filter(({ kind, severity }) => kind === "stale" && severity !== "info").length;
}

test.each([
  ["CLAUDE.md", "- PascalCase for components (`Basket.vue`)", "src/Basket.vue", 0],
  ["CLAUDE.md", "- The basket's component (`Basket.vue`)", "src/Basket.vue", 1],
  ["CLAUDE.md", "Read `logs_prod/brief.md` first.", "logs_prod/brief.md", 0],
  ["CLAUDE.md", "Read `logic/brief.md` first.", "logic/brief.md", 1],
  [".cursor/rules/memory-bank.mdc", "- `memory-bank/progress.md`: status", "memory-bank/progress.md", 0],
  [".cursor/rules/shop.mdc", "- `memory-bank/progress.md`: status", "memory-bank/progress.md", 1],
])("%s with %j, after %s went, gives %i", async (file, text, path, count) => {
  const kept = { "src/main.ts": "", "memory-bank/brief.md": "A shop.\n" };
  expect(await inboxAfter({ ...kept, [file]: text, [path]: "A shop's file.\n" }, { [path]: null })).toBe(count);
});

test.each([
  ["memory-bank", 0],
  ["guides", 1],
])("a file that %s/ never had gives %i", async (folder, count) => {
  const text = `- \`${folder}/brief.md\`: goals\n- \`${folder}/deploys.md\`: how to ship\n`;
  expect(await inboxAfter({ "CLAUDE.md": text, [`${folder}/brief.md`]: "A shop.\n" })).toBe(count);
});

const OWN = "export function priceBasket() {}\nexport function shipBasket() {}\n";
const DECLARED = "export function cacheBasket() {}\n";
const WRAPPED = "These two limits stay well apart from that of the deleted\n";

test.each([
  ["- `priceBasket`, `shipBasket`, `cacheBasket`", DECLARED, 1],
  ["- `priceBasket`, `shipBasket`, `cacheBasket`", 'import { cacheBasket } from "shop-kit";\n', 0],
  ["Prefer the compiler over `cacheBasket()`.", DECLARED, 0],
  ["Prefer `cacheBasket()` over the compiler.", DECLARED, 1],
  ["- camelCase for functions: `priceBasket`, `cacheBasket`", DECLARED, 0],
  [`${WRAPPED}\`cacheBasket(items)\`.`, DECLARED, 0],
  ["The old limit is deleted\n`cacheBasket()` keeps the prices.", DECLARED, 1],
])("%j, after the code lost %j, gives %i", async (text, lost, count) => {
  expect(await inboxAfter({ "CLAUDE.md": text, "src/basket.ts": lost + OWN }, { "src/basket.ts": OWN })).toBe(count);
});

test.each([
  ["One file for each domain: `src/cart-sync.ts`, `src/user-sync.ts`, etc.", 0],
  ["One file for each domain: `src/cart-sync.ts`, `src/user-sync.ts`.", 2],
  ["```sh\npytest src/test_cart.py::test_total\n```", 0],
  ["```sh\npytest src/test_cart.py\n```", 1],
  ["```sh\nbash shop_contracts/export.sh\n```", 0],
  ["```sh\nbash shop_contracts/ship.sh\n```", 1],
  ["```sh\nbash scripts/export.sh\n```", 1],
  ["- `memory/feedback_tooltips.md`: when to use which", 0],
  ["- `memory/tooltips.md`: when to use which", 1],
  ["For code outside this repo, edit `src/plugin.ts`.", 0],
  ["For code in this repo, edit `src/plugin.ts`.", 1],
  ["# Shop\n## Commands (once code exists)\n- `npm run migrate`", 0],
  ["# Shop\n## Commands\n- `npm run migrate`", 1],
])("%j, whose names never existed, gives %i", async (text, count) => {
  const kept = { ...SCRIPTS, "src/main.ts": "", "ship.sh": "", "memory/index.txt": "" };
  expect(await inboxAfter({ ...kept, "CLAUDE.md": text })).toBe(count);
});

test.each([
  ["```\n// Defaults\nconfig := Display{\n    Width: 80,\n}\n```", 0],
  ["```\nsrc/\nconfig/\n    app.toml\n```", 1],
])("%j, after config/ went, gives %i", async (text, count) => {
  expect(await inboxAfter({ "CLAUDE.md": text, "src/main.go": "", "config/app.toml": "" }, { config: null })).toBe(
    count,
  );
});

test.each([
  ["SQLite", 0],
  ["BasketStore", 1],
])("%s among the project's own names gives %i", async (name, count) => {
  const text = `## State\n- **priceBasket** - prices\n- **shipBasket** - ships\n- **${name}** - stores`;
  expect(await inboxAfter({ "CLAUDE.md": text, "src/basket.ts": OWN })).toBe(count);
});

test.each([
  ["```\nsrc/routes/\n├── +page.svelte\n└── about.ts\n```", 0],
  ["```\nsrc/routes/\n├── +layout.svelte\n└── about.ts\n```", 1],
  ["```\nsrc/routes/\n+-- about.ts\n+-- cart.ts\n```", 1],
  ["- Falta: `src/routes/cart.ts` no existe.", 0],
  ["- NUNCA usar `src/routes/cart.ts`", 0],
  ["- Carrito: `src/routes/cart.ts`", 1],
])("%j, among routes, gives %i", async (text, count) => {
  const routes = { "src/routes/+page.svelte": "", "src/routes/about.ts": "" };
  const [gone, going] = [null, "old"].map((file) => ({
    "src/routes/+layout.svelte": file,
    "src/routes/cart.ts": file,
  }));
  expect(await inboxAfter({ ...routes, ...going, "CLAUDE.md": text }, gone)).toBe(count);
});
