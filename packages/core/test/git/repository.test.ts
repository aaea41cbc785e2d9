import { expect, test } from "vitest";
import { openRepository } from "../../src/git/repository.ts";
import { sandbox } from "../support/disk.ts";

test("the commit and the branch are told before the first commit, on a branch and off one", async () => {
  const box = sandbox({ HEAD: "A file of that name is no revision." });
  const open = async () => (await openRepository(box.dir, box.env)).repository;
  box.git("init", "-q", "-b", "main");
  expect(await open()).toMatchObject({ commit: null, branch: "main" });
  const commit = box.commit({ HEAD: null });
  expect(await open()).toMatchObject({ commit, branch: "main", root: box.dir, shallow: false });
  box.git("checkout", "-q", "--detach");
  expect(await open()).toMatchObject({ commit, branch: null });
});
