import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

const CODE = {
  "src/cart.ts": "// addTax moved\nexport const items = [];",
  "src/tax.ts": "export function addTax() {}",
  "src/index.ts": 'export * from "./tax.ts";',
  "src/shop/cart.clj": "(ns shop.cart)",
  "src/shop/money.clj": "(ns shop.money)",
};

test.each([
  ["`addTax()` is defined in `src/cart.ts`.", ["yellow: src/cart.ts"]],
  ["Prices pass through `addTax` (`cart.ts`).", ["yellow: cart.ts"]],
  ["See `src/cart.ts:addTax`.", ["yellow: src/cart.ts"]],
  ["shop.cart lives in src/shop/money.clj.", ["yellow: src/shop/money.clj"]],
  ["shop.cart lives in src/shop/cart.clj.", []],
  ["`addTax` lives in `src/tax.ts`.", []],
  ["`addTax` lives in `src/index.ts`.", []],
  ["Call `addTax` in `src/cart.ts`.", []],
  ["`addVat` lives in `src/cart.ts`.", []],
])("%s gives %j", async (text, findings) => {
  expect(await findingsBy("misplaced-symbol", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
});
