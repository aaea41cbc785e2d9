import { captures } from "../../text/captures.ts";
import type { Toolchain } from "./toolchain.ts";

const DEFINITION = /^([ \t]*)(namespace|task|multitask)[ (]+[:"']?([\w:-]*\w)/gm;
/** Rails and common gems add tasks to these. */
const SHARED_NAMESPACES =
  /^(?:db|test|spec|assets|app|log|tmp|time|yarn|cache|dev|css|javascript|credentials|rubocop|data|i18n|sitemap|parallel|release|doc)$/;

/** What a Rakefile loads, and the tasks that come with it. */
const TASK_LIBRARIES: [library: RegExp, tasks: RegExp][] = [
  [/bundler\/gem_tasks|GemHelper\.install_tasks/, /^(?:build|install|release|clean|clobber)(?::|$)/],
  [/rake\/clean/, /^(?:clean|clobber)$/],
  [/RSpec::Core::RakeTask/, /^spec$/],
  [/TestTask\./, /^test$/],
  [/RuboCop::RakeTask/, /^rubocop(?::|$)/],
];

/** Any other library of tasks may add to any namespace. */
const OTHER_TASKS = /^\s*require ["'](?!rake\b|rubocop\/|rspec\/|bundler\/|minitest\/)\w[\w/-]*(?:rake|tasks?)\b/m;

export const rake: Toolchain = {
  manifest: /(?:^|\/)(?:Rakefile|[^/]+\.rake)$/,
  format: "Ruby",
  definition: /^task\b/,
  read(text) {
    const names: string[] = [];
    let open: { indent: number; name: string }[] = [];
    for (const [, { length: indent } = "", keyword, name = ""] of text.matchAll(DEFINITION)) {
      open = open.filter((space) => space.indent < indent);
      if (keyword === "namespace") open.push({ indent, name });
      else names.push([...open.map((space) => space.name), name].join(":"));
    }
    // A loop or a task library can define tasks too.
    const spaces = /\btask[ (]+(?:"[^"\n]*#\{|[a-z_]+\b(?!:))|Task\.new/.test(text)
      ? captures(text, /namespace[ (]+[:"']?(\w+)/g)
      : [];
    const supplied = TASK_LIBRARIES.filter(([library]) => library.test(text)).map(([, tasks]) => tasks);
    const loadsOthers = OTHER_TASKS.test(text);
    return {
      names,
      mayHave: (name) =>
        loadsOthers ||
        spaces.some((space) => name.startsWith(`${space}:`)) ||
        supplied.some((tasks) => tasks.test(name)),
    };
  },
  judge({ name }, manifests) {
    const [space = ""] = name.split(":");
    const isOwn = manifests.some(({ names }) => names.some((other) => other.startsWith(`${space}:`)));
    return isOwn && !SHARED_NAMESPACES.test(space) ? "likely" : "unknown";
  },
};
