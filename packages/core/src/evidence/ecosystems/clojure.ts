import { type Ecosystem, type Entry, scan } from "./ecosystem.ts";

const LIBRARY =
  /[\s[{](?:[\w.-]{1,80}\/)?(?<name>[a-z][\w.-]{0,80})\s+(?:\{:mvn\/version\s+|(?="\d[^"\n]*"[\] ]))"(?<version>\d[^"\n]*)"/g;

function readLibraries(text: string): Entry[] {
  return [
    ...scan(text, "dependency", LIBRARY),
    ...scan(text, "dependency", /\/(?<name>[\w.-]{1,80})\s+\{:(?:git|local)/g),
  ];
}

export const clojure: Ecosystem = {
  id: "Clojure",
  readers: [[/^(?:deps\.edn|bb\.edn|shadow-cljs\.edn|project\.clj)$/, readLibraries]],
};
