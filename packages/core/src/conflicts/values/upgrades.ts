import { wordsOf } from "../../parse/inline.ts";
import { type Position, positionAt } from "../position.ts";
import type { Passage } from "../scope/passages.ts";
import type { Toolbox } from "./tools.ts";

const NUMBER = "v?\\d{1,2}(?:\\.\\d{1,3}){0,2}";

/** "Upgraded to Node 22", "Bumped Node from 18 to 22" and "Moved from Node 18 to Node 22". */
const UPGRADE = new RegExp(
  `^\\W*(?:(?:we|successfully) +)?(?:upgraded|bumped|migrated|moved|updated) +(?:(?:from|to) +)?(?<name>[a-z.][\\w.]*(?: [a-z]+)??) +(?:(?:from +)?${NUMBER} +)?(?:(?:to|→|->) +(?:\\k<name> +)?)?(?<number>${NUMBER})(?= *(?:\\.? *$|[(,;]|LTS))`,
  "di",
);

/** An upgrade that was made rules out the versions below it, and says nothing of later ones. */
export function upgradesIn(passage: Passage, { mentionsIn }: Toolbox): Position[] {
  const match = passage.standing === "event" && UPGRADE.exec(passage.text);
  const number = match && wordsOf(match, "number");
  if (!match || !number || !/\bto\b|→|->/.test(match[0])) return [];
  const name = mentionsIn(match.groups?.name ?? "").find(({ text }) => text === match.groups?.name);
  if (!name) return [];
  const held = { topic: `version ${name.tool.key}`, object: `>=${number.text} <100` };
  return [positionAt(passage, number, { ...held, says: `says that ${name.text} was upgraded to ${number.text}` })];
}
