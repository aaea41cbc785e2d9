import { expect, test } from "../fixtures/test.ts";

test("--since passes old drift and fails new, in each format", ({ machine }) => {
  const project = machine
    .project("repo", {
      "shop/CLAUDE.md": "# Rules\n\nThe entry point is `src/main.ts`.\n\nRun `npm run gone` last.\n",
      "shop/package.json": '{ "scripts": { "build": "tsc" } }',
      "shop/src/main.ts": "export {};\n",
    })
    .initRepository()
    .git("checkout", "-b", "work");
  const audit = (...args: string[]) => machine.run("audit", `${project.path}/shop`, "--fail-on", "red", ...args);
  project.write({ "shop/src/more.ts": "" }).commit("Add a file");
  expect(audit().status).toBe(1);
  expect(audit("--since", "main").status).toBe(0);

  project.git("mv", "shop/src/main.ts", "shop/src/start.ts").commit("Rename");
  const shown = {
    "--scorecard": /Cause: src\/main.ts → src\/start.ts, in \w{7}/,
    "--format=github": /^::error file=shop\/CLAUDE.md,line=3,/,
    "--format=markdown": /^## pilecheck: 1 red[\s\S]*1 earlier finding left out/,
    "--format=sarif": /"uri": "shop\/CLAUDE.md"/,
  };
  for (const [flag, text] of Object.entries(shown)) {
    expect(audit("--since", "main", flag)).toMatchObject({ status: 1, stdout: expect.stringMatching(text) });
  }
  expect(audit("--since", "origin/main")).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("fetch-depth"),
  });
});
