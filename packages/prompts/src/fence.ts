/** Wraps a project's text for a model or an agent, in a fence that nothing in the text can close. */
export function fenceAsData(text: string): string {
  const longestRun = (text.match(/`+/g) ?? []).reduce((most, run) => Math.max(most, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}data\n${text}\n${fence}`;
}
