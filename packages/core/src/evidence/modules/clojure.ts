import { type Analyzer, declaredModules } from "./analyzer.ts";

export const clojure: Analyzer = {
  language: "Clojure",
  extensions: [".clj", ".cljs", ".cljc"],
  // Any dotted symbol counts, since a namespace is also required late, or called by its full name.
  analyze: (files) =>
    declaredModules(files, /\(ns\s+(?:\^(?:\{[^}]*\}|\S+)\s+)*([\w.-]+)/d, /[\s(['`]([a-z][\w-]*(?:\.[\w-]+)*)/g),
};
