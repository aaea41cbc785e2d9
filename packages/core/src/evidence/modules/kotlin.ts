import { type Analyzer, declaredModules } from "./analyzer.ts";

export const kotlin: Analyzer = {
  language: "Kotlin",
  extensions: [".kt", ".java"],
  analyze: (files) => declaredModules(files, /^package +([\w.]+)/dm, /[\s(<]([a-z]\w*(?:\.\w+)+)/g),
};
