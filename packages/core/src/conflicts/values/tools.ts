import { entityKey } from "../../claims/entities.ts";
import { memoize } from "../../collections.ts";
import type { Config } from "../../config/config.ts";
import type { Words } from "../../parse/inline.ts";
import { isOtherLanguage } from "../../parse/language.ts";
import { allMatches } from "../../text/matches.ts";
import { spanOf } from "../../text/span.ts";
import { OTHERS, ROLES, type Role } from "./roles.ts";

export interface Tool {
  key: string;
  /** The same for tools that go together, and so are no rivals. */
  camp: string;
  roles: { name: string; words: RegExp; isShared: boolean }[];
}

export interface Mention extends Words {
  tool: Tool;
}

export interface Toolbox {
  mentionsIn(text: string): Mention[];
  /** The same for each spelling of a product, known or not. */
  keyOf(name: string): string;
}

function literal(words: string): string {
  return words.replace(/[.*+?^${}()|[\]\\]/g, "\\$&");
}

function entriesOf(tools: string): { spellings: string[]; camp: string }[] {
  return tools.split(",").flatMap((entry) => {
    const kin = entry.split(" & ").map((tool) => tool.trim().split("="));
    return kin.map((spellings) => ({ spellings, camp: entityKey(kin[0]?.[0] ?? "") }));
  });
}

const ARGUMENTS = /^ (?:--[a-z]|\.(?!\w)|src\b)/;

/** A spelling with a capital is also an everyday word, and counts only with its capital or as a command. */
export const toolboxOf = memoize(({ rivals }: Config): Toolbox => {
  const added = Object.entries(rivals).map(([name, tools]): Role => {
    const known = ROLES.find((role) => role.name.toLowerCase() === name.toLowerCase());
    return { name, words: literal(name), ...known, tools: tools.join(",").toLowerCase() };
  });
  const tools = new Map<string, Tool>();
  const anyCase = new Set<string>();
  for (const { isShared = false, ...role } of [...ROLES, { name: "", words: "", tools: OTHERS }, ...added]) {
    const words = new RegExp(`\\b(?:${role.words})\\b`, "i");
    for (const { spellings, camp } of entriesOf(role.tools)) {
      const first = spellings[0]?.toLowerCase() ?? "";
      const tool = tools.get(first) ?? { key: entityKey(first), camp, roles: [] };
      if (role.name && !tool.roles.some(({ name }) => name === role.name))
        tool.roles.push({ name: role.name, words, isShared });
      for (const spelling of spellings.filter(Boolean)) {
        tools.set(spelling.toLowerCase(), tool);
        anyCase.add(spelling);
      }
    }
  }
  const names = [...tools.keys()].sort((a, b) => b.length - a.length).map(literal);
  const pattern = new RegExp(`(?<![\\w.@-])(?:${names.join("|")})(?![\\w-]|\\.[a-z])`, "gi");
  return {
    mentionsIn: (text) =>
      allMatches(text, pattern).flatMap((match) => {
        const [name] = match;
        // In Polish, "jest" is "is".
        const tool =
          name === "jest" && isOtherLanguage(text.replaceAll(name, "")) ? undefined : tools.get(name.toLowerCase());
        return tool &&
          (anyCase.has(name.toLowerCase()) || /^[A-Z]/.test(name) || ARGUMENTS.test(text.slice(spanOf(match).end)))
          ? { text: name, tool, ...spanOf(match) }
          : [];
      }),
    keyOf: (name) => tools.get(name.toLowerCase())?.key ?? entityKey(name),
  };
});
