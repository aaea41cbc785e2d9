import { captures } from "../../text/captures.ts";
import { withoutComments } from "../words/comments.ts";
import type { Analyzer, ModuleFile, SourceFile } from "./analyzer.ts";

function moduleOf({ path, text }: SourceFile): ModuleFile {
  const parts = path.replace(/\.py$/, "").split("/");
  const code = withoutComments(path, text);
  const taken = [...code.matchAll(/^[ \t]*from +(\.*)([\w.]*) +import +(\([^)]*|.*)/gm)].flatMap(
    ([, dots = "", from = "", names = ""]) => {
      const base = [...(dots ? parts.slice(0, -dots.length) : []), ...(from ? [from] : [])].join(".");
      return [base, ...captures(names, /(\w+)/g).map((name) => `${base}.${name}`)];
    },
  );
  const whole = captures(code, /^[ \t]*import +(.*)/gm).flatMap((names) => captures(names, /([\w.]+)/g));
  return { path, name: parts.filter((part) => part !== "__init__").join("."), imports: [...taken, ...whole] };
}

export const python: Analyzer = { language: "Python", extensions: [".py"], analyze: (files) => files.map(moduleOf) };
