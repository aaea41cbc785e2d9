import { captures } from "../../text/captures.ts";
import { ANY_NAME, type Toolchain } from "./toolchain.ts";

const RULE = /^(?![\t#])(?! *define )([^\n:=#]+):(?![:]?=)/gm;
const INCLUDE = /^ *[-s]?include[ \t]+([^\n#]+)/gm;
const VARIABLE = /\$[({][^)}]*[)}]+|\$\d|%/;
/** Automake, configure and MakeMaker write the real makefile from these, with targets of their own. */
const IS_TEMPLATE = /\.(?:am|in|PL)$/;

/** Whether a target with `%` or a variable in it could stand for the name. */
function fits(target: string, name: string): boolean {
  const parts = target.split(VARIABLE);
  return name.startsWith(parts[0] ?? "") && name.endsWith(parts.at(-1) ?? "");
}

export const make: Toolchain = {
  manifest: /(?:^|\/)(?:(?:GNUm|M|m)akefile(?:\.[\w.-]+)?|[^/]+\.(?:mk|make))$/,
  format: "a makefile",
  read(source, path) {
    const text = source.replace(/\\\r?\n/g, " ");
    const targets = captures(text, RULE).flatMap((rule) => rule.match(/(?:\$\([^)]{0,200}\)|\S)+/g) ?? []);
    const computed = targets.filter((target) => VARIABLE.test(target));
    const isBare = (target: string): boolean => target.split(VARIABLE).join("") === "";
    // A target that is all variable takes its names from a list in the file, or from the file system.
    const hasLists = computed.some(isBare) || text.includes("$(eval");
    const words = new Set(hasLists ? text.replace(/^\t.*|#.*/gm, "").split(/[^\w.-]+/) : []);
    const included = captures(text, INCLUDE)
      .flatMap((line) => line.trim().split(/\s+/))
      .filter((path) => !/env\b|\.d\b/i.test(path));
    return {
      names: targets.filter((target) => !VARIABLE.test(target)),
      takesArguments: text.includes("MAKECMDGOALS") || targets.includes("%"),
      // Every makefile of the project is read anyway, so a wildcard among them adds nothing.
      includes: included
        .filter((path) => !path.includes("*") && !path.startsWith("$(wildcard"))
        .map((path) => ({ path, prefix: "" })),
      mayHave:
        IS_TEMPLATE.test(path) || targets.includes(".DEFAULT") || /^%:.*\n\t(?!@?(?::|true)\s*$)/m.test(text)
          ? ANY_NAME
          : (name) => words.has(name) || computed.some((target) => !isBare(target) && fits(target, name)),
    };
  },
  // Make has rules of its own for building a file.
  judge: ({ name }, _manifests, index) =>
    name.includes(".") || index.named(`${name}.c`).length > 0 ? "unknown" : undefined,
};
