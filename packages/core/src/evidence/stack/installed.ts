import { messageOf } from "../../errors.ts";
import type { Gathering } from "../source.ts";
import type { Declared } from "./manifests.ts";

/** Fixed, so that no word of a pile ever becomes part of a command. */
const VERSION_COMMANDS = new Map([
  ["node", ["node", "--version"]],
  ["bun", ["bun", "--version"]],
  ["deno", ["deno", "--version"]],
  ["python", ["python3", "--version"]],
  ["go", ["go", "version"]],
  ["rust", ["rustc", "--version"]],
  ["java", ["java", "--version"]],
  ["ruby", ["ruby", "--version"]],
  ["php", ["php", "--version"]],
  ["dotnet", ["dotnet", "--version"]],
]);

/** Asks this machine, once for each runtime, and only if the user has opted in. The command stands in for a manifest. */
export function installedVersions({
  facts,
  instruments,
  machine,
  skip,
}: Gathering): (key: string) => Promise<Declared[]> {
  const asked = new Map<string, Promise<Declared[]>>();

  async function ask(key: string): Promise<Declared[]> {
    const command = VERSION_COMMANDS.get(key);
    if (!command || !facts.config.installedVersions || !instruments || !machine) return [];
    try {
      const { stdout, stderr } = await instruments.run(command);
      const text = (stdout || stderr).split("\n")[0] ?? "";
      const version = /\d+(?:\.\d+){0,2}/.exec(text)?.[0];
      if (!version) throw new Error("it printed no version");
      return [
        {
          role: "installed",
          name: key,
          version,
          manifest: { path: command.join(" "), text, ecosystem: "", entries: [] },
        },
      ];
    } catch (error) {
      skip(`the installed version of ${key}`, messageOf(error));
      return [];
    }
  }

  return (key) => {
    const answer = asked.get(key) ?? ask(key);
    asked.set(key, answer);
    return answer;
  };
}
