import { captures } from "../../text/captures.ts";
import type { Toolchain } from "./toolchain.ts";

const TASK = /\b(?:register|create|task)(?:<[\w.]+>)?\(\s*["']([\w-]+)|^[ \t]*task +(\w+)|\bval +(\w+) +by +tasks/gm;

export const gradle: Toolchain = {
  manifest: /\.gradle(?:\.kts)?$/,
  format: "Gradle",
  definition: /\btasks?\b/,
  read: (text) => ({ names: captures(text, TASK) }),
  // Plugins supply most tasks, so only the project in `:project:task` can be known to be absent.
  judge({ name }, manifests, index) {
    const projects = name.split(":").filter(Boolean).slice(0, -1);
    const settings = manifests.filter(({ path }) => /settings\.gradle/.test(path));
    const isComputed = settings.some(({ text }) =>
      /\binclude\b(?![ (\s]*["'])|\binclude\b.*\$|\.name *=.*\$/.test(text.replace(/\/\/.*/g, "")),
    );
    const isKnown = (project: string): boolean =>
      index.named(project).some((path) => index.isFolder(path)) || settings.some(({ text }) => text.includes(project));
    return settings.length === 0 || isComputed || projects.every(isKnown) ? "unknown" : "likely";
  },
};
