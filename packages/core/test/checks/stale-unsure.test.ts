import { expect, test } from "vitest";
import { findingsBy } from "../support/checks.ts";

const NOTE = ".claude/agent-memory/pilot/tides.md";
const CODE = {
  "src/radar.ts": "export class LowWater {}\nexport class HighWater {}\nfunction readDepth() {}",
  "docs/crew.md": "",
  "docs/deck.md/index.md": "",
  "core/src/test/kotlin/port/Buoy.kt": "",
  "core/lib/deep/Mast.kt": "",
  ".claude/agent-memory/cook/MEMORY.md": "",
};

async function countIn(file, text) {
  return (await findingsBy("dead-path", { ...CODE, [file]: text })).length;
}

test.each([
  ["The probe in `src/sonar.ts` (two of them) ignored the tide.", 0],
  ["The probe in `src/sonar.ts` was too slow.", 0],
  ["The earlier probe read `src/sonar.ts`.", 0],
  ["**First seen:** A review. `src/sonar.ts` leaks.", 0],
  ["**First seen:** A review.\n**Remedy:** Call `src/sonar.ts`.", 1],
  ["`src/sonar.ts` checks whether the tide was high.", 1],
  ["`src/sonar.ts` holds shared probes.", 1],
  ["Probes in `src/sonar.ts` need the tide.", 1],
  ["Probes in `src/sonar.ts` get passed the tide.", 1],
  ["It runs earlier than `src/sonar.ts`.", 1],
])("in a note, %j gives %i", async (text, count) => {
  expect(await countIn(NOTE, text)).toBe(count);
});

test.each([
  ["The probe in `src/sonar.ts` ignored the tide.", 1],
  ["<example>\nFix `src/sonar.ts`.\n</example>", 0],
  ["<examples>\n<example>Hello</example>\n\n- Fix `src/sonar.ts`.\n</examples>", 0],
  ["<example>\nHello.\n</example>\n\nEdit `src/sonar.ts`.", 1],
  ["Open with `<example>`.\n\nEdit `src/sonar.ts`.\n\nClose with `</example>`.", 1],
  ["Edit `src/sonar.ts`.\n\nThe paths in this file are only examples.", 0],
  ["Edit `src/sonar.ts`.\n\nWhere a referenced path does not exist, take it for an example.", 0],
  ["Edit `src/sonar.ts`.\n\nWhere a referenced path does not exist, tell the crew.", 1],
  ["## Ejemplos\n- `src/sonar.ts`", 0],
  ["## Beispiel\n- `src/sonar.ts`", 0],
  ["## 示例\n- `src/sonar.ts`", 0],
  ["## Примеры\n- `src/sonar.ts`", 0],
  ["## Примерно так\n- `src/sonar.ts`", 1],
  ["Une sonde, par exemple `src/sonar.ts`.", 0],
  ["La sonde est dans `src/sonar.ts`.", 1],
  ["Read `docs/crew.md/ship.md`.", 0],
  ["Read `docs/deck.md/ship.md`.", 1],
  ["See `core/test/Buoy.kt`.", 0],
  ["See `core/main/Buoy.kt`.", 1],
  ["See `core/lib/Mast.kt`.", 1],
  ["See [the buoy](core/test/Buoy.kt).", 1],
  ["Read [your memory](.claude/agent-memory/pilot/MEMORY.md).", 0],
  ["Read [the menu](.claude/agent-memory/cook/menu.md).", 1],
])("in an instruction, %j gives %i", async (text, count) => {
  expect(await countIn("CLAUDE.md", text)).toBe(count);
});

test.each([
  ["CLAUDE.md", "Events are `LowWater`, `HighWater` and `SlackWater`.", ["yellow: SlackWater"]],
  [NOTE, "Events are `LowWater`, `HighWater` and `SlackWater`.", ["info: SlackWater"]],
  ["CLAUDE.md", "## Именование\n- `_readDepth`", []],
  ["CLAUDE.md", "## Функции\n- `_readDepth`", ["yellow: _readDepth"]],
])("in %s, the names of %j give %j", async (file, text, findings) => {
  expect(await findingsBy("dead-symbol", { ...CODE, [file]: text })).toEqual(findings);
});
