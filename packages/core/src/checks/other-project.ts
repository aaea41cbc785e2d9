import { isSourceFile } from "../claims/references/path-shapes.ts";
import { foreignFiles } from "../evidence/paths/foreign-files.ts";
import { isMainInstruction } from "../pile/traits.ts";
import { listOf } from "../text/wording.ts";
import { cite, type Draft, defineCheck } from "./check.ts";

const PARTS = ["auth", "cart", "mail", "menu", "orders", "pay", "search", "stock", "tax", "users"];
const LIST = `The modules are ${PARTS.map((part) => `\`app/${part}.rb\``).join(", ")}.`;

export const otherProject = defineCheck({
  id: "other-project",
  kind: "stale",
  finds: "A file nearly all of whose paths, commands and symbols never existed in this project.",
  why: "It was copied from another project or written as a plan, and the agent takes it for a description of this one.",
  example: {
    flagged: { "CLAUDE.md": LIST, "main.go": "" },
    clean: { "CLAUDE.md": LIST, "app/auth.rb": "", "app/cart.rb": "", "app/mail.rb": "" },
  },
  needs: { foreign: foreignFiles },
  run(_facts, { foreign }) {
    return [...foreign].flatMap(([{ path, role }, { unknown, total, isGuide }]): Draft | [] => {
      if (isGuide) return [];
      const names = unknown.map(({ name }) => name);
      // A guide to some tool names that tool's pages and commands, and little code.
      const namesCode = names.filter(isSourceFile).length * 3 >= names.length;
      return {
        subject: [path],
        // A note or a rule file may well be about a tool, a dependency or a sibling project.
        severity: isMainInstruction({ role, path }) && namesCode ? "yellow" : "info",
        message: `${path} seems to describe another project or a plan: there is no trace of ${unknown.length} of its ${total} paths, commands and symbols`,
        action: `Rewrite or remove ${path}`,
        cites: unknown.map(({ statement, span }) => cite(statement, span)),
        proof: [{ source: "code", file: ".", quote: `has no ${listOf(names, 5)}` }],
      };
    });
  },
});
