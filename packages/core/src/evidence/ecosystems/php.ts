import { parseJson } from "../commands/parsers.ts";
import { tableAt, textOf } from "../manifest-data.ts";
import { compatibleRange, type Ecosystem, type Entry, scan } from "./ecosystem.ts";

function readComposer(text: string): Entry[] {
  const manifest = parseJson(text);
  const required = Object.entries({ ...tableAt(manifest, "require"), ...tableAt(manifest, "require-dev") });
  return required.flatMap(([name, value]): Entry[] => {
    const version = textOf(value);
    const range = version && compatibleRange(version.replace(/\|+/g, "||").replaceAll("~", "~>"));
    const found: Entry = { role: name === "php" ? "floor" : "dependency", name, version, range };
    // `phpunit/phpunit` and `pestphp/pest` go by their last name.
    const [vendor = "", own = ""] = name.split("/");
    return own && vendor.includes(own) ? [found, { ...found, name: own }] : [found];
  });
}

export const php: Ecosystem = {
  id: "PHP",
  readers: [[/^composer\.json$/, readComposer]],
  lockfiles: [
    [
      /^composer\.lock$/,
      (text) => scan(text, "locked", /"name": "(?<name>[^"\n]+)",\s+"version": "v?(?<version>[^"\n]+)"/g),
    ],
  ],
};
