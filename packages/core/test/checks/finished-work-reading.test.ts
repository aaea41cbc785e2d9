import { expect, test } from "vitest";
import { findingsOfKind } from "../support/kind.ts";

const closures = (done, open, file = "memory-bank/activeContext.md") =>
  findingsOfKind(["closed-but-open"], { "memory-bank/progress.md": `# Shop\n${done}`, [file]: `# Shop\n${open}` });

test.each([
  [
    "Spanish",
    "## Completado\n- Envoltorio de regalos",
    "## Próximos pasos",
    "Implementar envoltorio de regalos",
    "Probar envoltorio de regalos",
  ],
  [
    "Portuguese without accents",
    "## Concluido\n- Embrulho de presentes",
    "## Proximos passos",
    "Criar embrulho de presentes",
    "Melhorar embrulho de presentes",
  ],
  [
    "French",
    "## Terminé\n- Emballage des cadeaux",
    "## Prochaines étapes",
    "Ajouter emballage des cadeaux",
    "Vérifier emballage des cadeaux",
  ],
  [
    "German",
    "## Erledigt\n- Geschenkpapier und Schleifen",
    "## Nächste Schritte",
    "Geschenkpapier und Schleifen",
    "Geschenkpapier und Schleifen testen",
  ],
  ["Turkish", "## Tamamlananlar\n- Hediye paketi", "## Yapılacaklar", "Hediye paketi", "Hediye paketi testleri"],
  [
    "Russian",
    "## Что работает\n- Подарочная упаковка",
    "## Следующие шаги",
    "Добавить подарочную упаковку",
    "Улучшить подарочную упаковку",
  ],
  ["Chinese", "## 已完成\n- 礼品包装功能", "## 下一步计划", "实现礼品包装", "礼品包装优化"],
  ["Japanese", "## 完了した作業\n- ギフト包装の実装", "## 次のステップ", "ギフト包装を追加", "ギフト包装のテスト"],
  ["Korean", "## 완료된 작업\n- 선물 포장 구현", "## 다음 단계", "선물 포장을 추가", "선물 포장 개선"],
])("in %s, the same work is found and its sequel is not", async (_, done, heading, same, sequel) => {
  expect(await closures(done, `${heading}\n- ${same}`)).toEqual([expect.stringContaining(same)]);
  expect(await closures(done, `${heading}\n- ${sequel}`)).toEqual([]);
});

test.each([
  ["## Фаза 2: Подарки ✅", "- Фаза 2: Подарки (в работе)", 1],
  ["## Фаза 2: Подарки ✅", "- Фаза 3: Склад (в работе)", 0],
  ["- 礼品包装：已完成", "- [ ] 礼品包装", 1],
  ["- 礼品包装：未完成", "- [ ] 礼品包装", 0],
  ["- ✅ SHOP-12 débloqué", "- [ ] SHOP-12", 0],
  ["- SHOP-12 terminé", "- [ ] SHOP-12", 1],
  ["- [x] Coupon verifier", "- [ ] Coupon verifier", 1],
])("a status in another language: %j and %j give %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

const DONE = "## Done\n- [x] Gift wrapping";
const OPEN = "## Next steps\n- Gift wrapping";

test.each([
  ["## Launch checklist\n- [x] Gift wrapping", OPEN, 1],
  [DONE, "## Launch checklist\n- [ ] Gift wrapping", 1],
  [DONE, "## Before each launch\n- [ ] Gift wrapping", 0],
  [DONE, "## Phase 2: Extras (after the beta)\n- [ ] Gift wrapping", 1],
  [DONE, "## Current focus\n### Baskets\n- Adding gift wrapping", 1],
  [DONE, "## Current focus\n### Baskets\n- Gift wrapping", 0],
  ["## T4: Gift wrapping ✅", "## Current focus\n**Main task**: T4 - Gift wrapping", 1],
  ["## T4: Gift wrapping ✅", "## Current focus\n**Main task**: T5 - Coupons", 0],
  ["## Epic 2: Gifts ✅", "## 📅 Epic 2: Gifts", 1],
  ["## Phase 2: Gifts ✅", "- Phase 2: Gifts (60% complete)", 1],
  [DONE, "- Gift wrapping (60% complete)", 0],
  [DONE, "## Unit tests\n- [ ] Gift wrapping", 0],
  ["## Unit tests\n- [x] Gift wrapping", "## Unit tests\n- [ ] Gift wrapping", 1],
  ["## Documentation\n- [x] Gift wrapping", OPEN, 0],
  ["## Documentation\n- [x] Gift wrapping", "## Next steps\n- Document gift wrapping", 1],
  ["## Files modified\n- ✅ Gift wrapping", OPEN, 0],
  ["## Scope\n- ✅ Gift wrapping", OPEN, 0],
  ["- [x] Gift wrapping (form built, mail missing)", OPEN, 0],
  ["- ✅ SHOP-12 unblocked", "- [ ] SHOP-12", 0],
  ["## Current tasks\n- Gift wrapping completed", OPEN, 1],
  ["## Next milestone\n- Gift wrapping completed", OPEN, 0],
  [DONE, `${OPEN}\n  - [x] Ribbons`, 0],
  [DONE, `${OPEN}\n  - [ ] Ribbons`, 1],
  ["- [x] Draft the gift wrapping plan", "- [ ] Implement the gift wrapping plan", 0],
])("%j and %j give %i", async (done, open, count) => {
  expect(await closures(done, open)).toHaveLength(count);
});

test("an empty checklist in a note is a routine until one of its boxes is ticked", async () => {
  const list = (box) => `## Launch checklist\n- [${box}] Coupons\n- [ ] Gift wrapping`;
  expect(await closures(DONE, list(" "), "memory-bank/launch.md")).toEqual([]);
  expect(await closures(DONE, list("x"), "memory-bank/launch.md")).toHaveLength(1);
});

test("a note that is named after a month is not kept up", async () => {
  expect(await closures(DONE, OPEN, "memory-bank/state_march_2026.md")).toEqual([]);
  expect(await closures(DONE, OPEN, "memory-bank/market.md")).toHaveLength(1);
});

test.each([
  ["Patterns and future work", 0],
  ["Future work", 1],
])("under the file's title %j, a section's item gives %i", async (title, count) => {
  const files = { "memory-bank/progress.md": DONE, "NOW.md": `# ${title}\n## Features\n- Gift wrapping` };
  expect(await findingsOfKind(["closed-but-open"], files)).toHaveLength(count);
});

test("a loose match counts in a list whose other items are finished too", async () => {
  const others = ["Coupon stacking", "Courier labels", "Wish lists", "Loyalty points"]
    .map((one) => `\n- ${one}`)
    .join("");
  const done = "## Done\n- Ribbon picker with six colours";
  const open = `## Next steps\n- Add ribbon picker for baskets${others}`;
  expect(await closures(done, open)).toEqual([]);
  expect(await closures(done + others, open)).toHaveLength(5);
});
