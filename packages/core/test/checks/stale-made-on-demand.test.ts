import { describe, expect, test } from "vitest";
import { inbox } from "../support/checks.ts";

const CODE = { "src/radar.ts": "export const radar = 1;", "src/chart.ts": "", "ios/App.swift": "" };

describe("a path that git never saw", () => {
  const LIST = "- `src/radar.ts`: probes\n- `src/chart.ts`: charts\n";

  test.each([
    ["ios/Frameworks/", "build.sh", "cp out/* ios/Frameworks/arm64", []],
    ["ios/Frameworks/", "build.sh", "cp out/* macos/Frameworks", ["yellow: ios/Frameworks/"]],
    ["ios/Frameworks/", "build.sh", "cp out/* ios/Frameworks-old", ["yellow: ios/Frameworks/"]],
    ["ios/Frameworks/", "build.sh", "# cp out/* ios/Frameworks", ["yellow: ios/Frameworks/"]],
    ["ios/Frameworks/", "tests/build.sh", "cp out/* ios/Frameworks", ["yellow: ios/Frameworks/"]],
    ["src/tide-log.md", "src/log.ts", 'write("src/tide-log.md")', []],
    ["src/tide-log.md", "src/log.ts", 'write("src/tide-log.txt")', ["yellow: src/tide-log.md"]],
    ["src/sonar.ts", "build.sh", "tsc src/sonar.ts", ["yellow: src/sonar.ts"]],
    ["probes/", "src/log.ts", "", []],
  ])("%s, where %s has %j, gives %j", async (path, file, text, findings) => {
    expect(await inbox("dead-path", { ...CODE, [file]: text, "CLAUDE.md": `${LIST}- \`${path}\`: more` })).toEqual(
      findings,
    );
  });

  test.each([
    ["CLAUDE.md", "hooks/", ["yellow: hooks/"]],
    ["src/CLAUDE.md", "hooks/", []],
    ["src/CLAUDE.md", "hooks.ts", ["yellow: hooks.ts"]],
  ])("in a diagram of %s, %s gives %j", async (file, name, findings) => {
    const diagram = `\`\`\`\nsrc/\n├── radar.ts\n├── chart.ts\n└── ${name}\n\`\`\``;
    expect(await inbox("dead-path", { ...CODE, [file]: diagram })).toEqual(findings);
  });

  test.each([
    ["Run `node ./path.test.ts`.", []],
    ["Run `node ./tide.test.ts`.", ["yellow: ./tide.test.ts"]],
    ["```\nsrc/\n├── radar.ts\n├── chart.ts\n└── plot(course)\n    └── helm.ts\n```", []],
  ])("%j gives %j", async (text, findings) => {
    expect(await inbox("dead-path", { ...CODE, "CLAUDE.md": text })).toEqual(findings);
  });
});

describe("a path that git saw go", () => {
  const OLD = { "src/jobs/mail.ts": "", "tests/test_tides.py": "", "studio/ui/main.ts": "" };
  const GONE = { "src/jobs": null, tests: null, studio: null };

  test.each([
    ["Run `pytest tests/test_tides.py::test_high_water`.", []],
    ["Run `pytest tests/test_tides.py`.", ["red: tests/test_tides.py"]],
    ["```sh\ncd ../studio/ui\n```", []],
    ["```sh\ncd studio/ui\n```", ["red: studio/ui"]],
  ])("%j gives %j", async (text, findings) => {
    expect(await inbox("dead-path", { ...CODE, ...OLD, "CLAUDE.md": text }, GONE)).toEqual(findings);
  });

  test.each([
    ["src/jobs/", []],
    ["src/jobs/mail.ts", ["yellow: src/jobs/mail.ts"]],
  ])("%s, in a file that was begun after that, gives %j", async (path, findings) => {
    const guide = { "CLAUDE.md": `The queue reads \`${path}\` at start.` };
    expect(await inbox("dead-path", { ...CODE, ...OLD }, GONE, guide)).toEqual(findings);
  });
});
