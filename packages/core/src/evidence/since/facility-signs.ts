import type { Facility } from "../../claims/code/lacks.ts";
import { isSourceFile } from "../../claims/references/path-shapes.ts";
import { isOwn, isTest } from "../words/code-files.ts";
import { OPENS_TEST } from "./measures.ts";

/** A file that shows a facility: by its path alone, or by that and some words in it. */
export interface Sign {
  path: { test(path: string): boolean };
  text?: RegExp;
}

const anywhere = (names: string): RegExp => new RegExp(`(?:^|/)(?:${names})$`);

const MANIFEST = anywhere("package\\.json|pyproject\\.toml");
const TOOLING = /(?:^|\/)(?:\.|scripts\/)|\.(?:sh|ps1)$|config\.\w+$/;

export const SIGNS: Record<Facility, Sign[]> = {
  tests: [{ path: { test: (path) => isSourceFile(path) && isTest(path) }, text: OPENS_TEST }],
  "a test script": [{ path: MANIFEST, text: /"test": *"(?!echo)/ }],
  "a lint script": [{ path: MANIFEST, text: /"lint": *"(?!echo)/ }],
  CI: [
    // A workflow may also only deploy, or answer comments.
    { path: /^\.github\/workflows\/[^/]+\.ya?ml$/, text: /\brun:.{0,200}\b(?:test|lint|pytest|check)\b/ },
    { path: /^(?:\.gitlab-ci\.yml|\.circleci\/config\.yml|Jenkinsfile)$/ },
  ],
  "a linter": [
    { path: anywhere("eslint\\.config\\.\\w+|\\.eslintrc[.\\w]*|biome\\.jsonc?|\\.oxlintrc\\.json") },
    { path: anywhere("\\.?ruff\\.toml|\\.flake8|\\.pylintrc|\\.golangci\\.\\w+|\\.rubocop\\.yml|\\.swiftlint\\.yml") },
    { path: MANIFEST, text: /^\[tool\.(?:ruff|pylint)|"(?:eslint|oxlint)":/m },
  ],
  "a formatter": [
    {
      path: anywhere("\\.prettierrc[.\\w]*|prettier\\.config\\.\\w+|biome\\.jsonc?|\\.?rustfmt\\.toml|\\.clang-format"),
    },
    { path: MANIFEST, text: /^\[tool\.(?:black|ruff\.format)|"prettier":/m },
  ],
  "a Makefile": [{ path: anywhere("Makefile") }],
  "a Dockerfile": [{ path: anywhere("Dockerfile") }],
  "Cursor rules": [{ path: /^\.cursor(?:\/rules\/|rules$)/ }],
  "Copilot instructions": [{ path: /^\.github\/copilot-instructions\.md$/ }],
  "source code": [{ path: { test: (path) => isSourceFile(path) && isOwn(path) && !TOOLING.test(path) } }],
};
