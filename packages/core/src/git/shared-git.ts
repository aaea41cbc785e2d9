import type { Git } from "./run-git.ts";

const COMMIT_LINES = /^(?:[0-9a-f]{40,64}\n)+$/;

/**
 * A `Git` that asks `diff-tree --stdin` about each commit once. Neighbouring commits share nearly all of their
 * history, so whatever reads it this way pays for the difference alone.
 */
export function sharedGit(git: Git): Git {
  const answersByQuestion = new Map<string, Map<string, Buffer>>();
  // Git echoes a line that names no commit, which shows where one commit's answer ends.
  const divider = `divider ${crypto.randomUUID()}\n`;

  return async (args, input = "", onOutput) => {
    if (onOutput || args[0] !== "diff-tree" || !args.includes("--stdin") || !COMMIT_LINES.test(input))
      return git(args, input || undefined, onOutput);
    const question = args.join("\0");
    const answers = answersByQuestion.get(question) ?? new Map<string, Buffer>();
    answersByQuestion.set(question, answers);
    const commits = input.trimEnd().split("\n");
    const unknown = commits.filter((commit) => !answers.has(commit));
    if (unknown.length > 0) {
      const output = await git(args, unknown.map((commit) => `${commit}\n${divider}`).join(""));
      let start = 0;
      for (const commit of unknown) {
        const end = output.indexOf(divider, start);
        if (end === -1) return git(args, input);
        answers.set(commit, output.subarray(start, end));
        start = end + divider.length;
      }
    }
    return Buffer.concat(commits.flatMap((commit) => answers.get(commit) ?? []));
  };
}
