import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";
import { reportOf } from "../support/pile.ts";

const LANGUAGES = {
  Clojure: {
    "src/shop/cart.clj": "(ns shop.cart (:require [shop.money :as m]))",
    "src/shop/money.clj": "(ns shop.money) ; shop.cart",
  },
  Python: { "src/shop/cart.py": "from .money import cents", "src/shop/money.py": "# import shop.cart" },
  Kotlin: {
    "shop/cart/Cart.kt": "package shop.cart\nimport shop.money.Cents",
    "shop/money/Cents.kt": "package shop.money",
  },
  TypeScript: { "shop/cart/index.ts": 'import { cents } from "../money.js";', "shop/money.ts": '// import "./cart"' },
};

test.each(Object.entries(LANGUAGES))("%s", async (_language, code) => {
  const on = (text) => findingsBy("module-dependency", { ...code, "CLAUDE.md": text });
  expect(await on("shop.cart depends on shop.money.")).toEqual([]);
  expect(await on("shop.money depends on shop.cart.")).toEqual(["yellow: shop.cart"]);
  expect(await on("shop.cart does not import shop.money.")).toEqual(["yellow: shop.money"]);
  expect(await on("shop.cart depends on other.library.")).toEqual([]);
});

test("a language with no analyzer is named as unchecked", async () => {
  const report = await reportOf({
    "CLAUDE.md": "shop.cart depends on shop.money.",
    "shop/cart.zig": "",
    "shop/money.zig": "",
  });
  expect(report.findings).toEqual([]);
  expect(report.skipped).toContainEqual({ what: "modules in Zig", why: "no analyzer is configured" });
});
