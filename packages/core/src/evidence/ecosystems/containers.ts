import { parseYaml } from "../../text/yaml.ts";
import { tableAt, textOf } from "../manifest-data.ts";
import { type Ecosystem, type Entry, scan } from "./ecosystem.ts";

function imagesOf(references: readonly string[]): Entry[] {
  return scan(references.join("\n"), "image", /^(?:\S*\/)?(?<name>[\w.-]+)(?::v?(?<version>\d+(?:\.\d+)*)?\S*)?$/gm);
}

function readDockerfile(text: string): Entry[] {
  return imagesOf([...text.matchAll(/^FROM +(?:--\S+ +)?([^\s@]+)/gim)].map(([, image = ""]) => image));
}

async function readCompose(text: string): Promise<Entry[]> {
  const services = Object.values(tableAt(await parseYaml(text), "services"));
  return imagesOf(services.flatMap((service) => textOf(tableAt(service).image)?.split("@")[0] ?? []));
}

export const containers: Ecosystem = {
  id: "containers",
  readers: [
    [/^(?:Docker|Container)file(?:\.[\w-]+)?$|\.[Dd]ockerfile$/, readDockerfile],
    [/^(?:docker-)?compose(?:[.-][\w.-]+)?\.ya?ml$/, readCompose],
  ],
};
